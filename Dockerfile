# docker build --tag parlour .
# The first build takes 10 to 30 minutes. docs/hosting.md says how to run the image.

FROM rust:1-slim-trixie AS build
# The README's list of what a fresh machine needs. `make` fetches the other tools.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        build-essential ca-certificates curl git nodejs npm openssl perl \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /src
COPY . .
RUN make package && scripts/image_files.sh /image

FROM scratch
COPY --from=build /image/system/ /
COPY --from=build --chown=10001:10001 /image/writable/ /
USER 10001:10001
ENV PATH=/usr/local/bin PORT=3000 PARLOUR_DATA_DIR=/data PARLOUR_IN_CONTAINER=true
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s CMD ["parlour", "check-health"]
STOPSIGNAL SIGTERM
ENTRYPOINT ["parlour"]
CMD ["serve"]
