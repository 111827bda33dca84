# Settings come from .env or the shell. Apply a change with: docker compose up -d
services:
  minefield:
    # Compose pulls the image that MINEFIELD_IMAGE names. With none, it builds this folder.
    image: ${MINEFIELD_IMAGE:-minefield}
    build: .
    restart: unless-stopped
    # LISTEN_ADDR, PORT and DATA_DIR apply to the host. Inside, the server keeps
    # to port 8080 and /data, where this mapping and its volume expect it.
    ports:
      # For podman-compose 1.0.3, change this to "${LISTEN_ADDR:-8080}:8080".
      - "${LISTEN_ADDR:-${PORT:-8080}}:8080"
    volumes:
      # Holds the secret that opens the players' saved games.
      - "${DATA_DIR:-data}:/data"
    # Each default is a space, which the server reads as unset, because
    # podman-compose 1.0.3 does not expand a variable whose default is empty.
    environment:
      BASE_URL: "${BASE_URL:- }"
      FRAME_ANCESTORS: "${FRAME_ANCESTORS:- }"
      SESSION_SECRET: "${SESSION_SECRET:- }"
      SESSION_SECRET_FILE: "${SESSION_SECRET_FILE:- }"
      SESSION_SECRET_PREVIOUS: "${SESSION_SECRET_PREVIOUS:- }"
      LOG_LEVEL: "${LOG_LEVEL:- }"
      LOG_FORMAT: "${LOG_FORMAT:- }"
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
