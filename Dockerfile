# The compiler runs on the builder's own platform, and cross-compiles. The
# default is for Docker's classic builder, which sets no BUILDPLATFORM.
FROM --platform=${BUILDPLATFORM:-linux/amd64} golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH TARGETVARIANT
ARG VERSION=dev
RUN if [ "$TARGETARCH" = arm ]; then export GOARM="${TARGETVARIANT#v}"; fi && \
    CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -ldflags="-s -w -X main.version=$VERSION" -o /out/minefield ./cmd/server && \
    mkdir /out/data

FROM scratch
ARG VERSION=dev
LABEL org.opencontainers.image.title="Minefield" \
      org.opencontainers.image.description="A browser game: cross the field, seeing only how many mines are nearby." \
      org.opencontainers.image.version=$VERSION
COPY --from=build /out/minefield /minefield
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
ENV PORT=8080 DATA_DIR=/data
EXPOSE 8080
VOLUME /data
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["/minefield", "-healthcheck"]
ENTRYPOINT ["/minefield"]
