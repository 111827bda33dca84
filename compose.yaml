services:
  minefield:
    build: .
    image: minefield
    restart: unless-stopped
    ports:
      - "8080:8080"
    environment:
      # Set this behind a proxy, for example to https://games.example/mines
      BASE_URL: ${BASE_URL:-}
    volumes:
      # Holds the secret that opens the players' saved games.
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
