# `./dev image` makes the same file system without a daemon, around a binary that uses less CPU.
FROM rust:1.95-bookworm AS build
RUN rustup target add wasm32-unknown-unknown
WORKDIR /source
COPY . .
RUN cargo build --locked --release --workspace --bin davit \
    && scripts/image-root.sh target/release/davit /image

FROM scratch
COPY --from=build /image /
ENV PATH=/usr/bin
USER 65532:65532
ENTRYPOINT ["/usr/bin/davit"]
CMD ["run"]
