# Publishes a release, as the Terraform and OpenTofu registries want it, for each tag such as v1.2.3.
name: Release

"on":
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  PROGRAM: terraform-provider-CLOUD_NAME

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # Linked statically, so that it runs on any distribution.
          - { platform: linux_amd64, runner: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { platform: linux_arm64, runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { platform: darwin_amd64, runner: macos-latest, target: x86_64-apple-darwin }
          - { platform: darwin_arm64, runner: macos-latest, target: aarch64-apple-darwin }
          - { platform: windows_amd64, runner: windows-latest, target: x86_64-pc-windows-msvc, ending: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      PLATFORM: ${{ matrix.platform }}
      TARGET: ${{ matrix.target }}
      ENDING: ${{ matrix.ending }}
    steps:
      - uses: actions/checkout@v5

      - name: Check that the tag is the packaged version
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" crates/CLOUD_NAME/Cargo.toml

      - name: Install a C compiler for musl
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes musl-tools
          echo "CC_${TARGET//-/_}=musl-gcc" >>"$GITHUB_ENV"

      - name: Build
        run: |
          rustup update stable --no-self-update
          rustup target add "$TARGET"
          cargo build --release --locked --target "$TARGET" --bin "$PROGRAM"
          mkdir -p "built/$PLATFORM"
          cp "target/$TARGET/release/$PROGRAM$ENDING" "built/$PLATFORM/${PROGRAM}_$GITHUB_REF_NAME$ENDING"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: built

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5

      - uses: actions/download-artifact@v5
        with:
          path: built
          merge-multiple: true

      - name: Archive
        run: |
          stem="${PROGRAM}_${GITHUB_REF_NAME#v}"
          mkdir release
          for folder in built/*; do
            chmod +x "$folder"/*
            zip --junk-paths "release/${stem}_${folder#built/}.zip" "$folder"/*
            platform=${folder#built/} plugin=pulumi-resource-$(cut -d- -f3 <<<"$PROGRAM")
            tar --create --gzip --file "release/$plugin-$GITHUB_REF_NAME-${platform/_/-}.tar.gz" \
              --directory "$folder" --transform "s/${PROGRAM}_$GITHUB_REF_NAME/$plugin/" "$(ls "$folder")"
          done
          cp terraform-registry-manifest.json "release/${stem}_manifest.json"
          cd release
          sha256sum -- *.zip *.json >"${stem}_SHA256SUMS"

      - name: Sign
        env:
          GPG_PRIVATE_KEY: ${{ secrets.GPG_PRIVATE_KEY }}
          GPG_PASSPHRASE: ${{ secrets.GPG_PASSPHRASE }}
        run: |
          gpg --batch --import <<<"$GPG_PRIVATE_KEY"
          gpg --batch --pinentry-mode loopback --passphrase-fd 0 --detach-sign release/*_SHA256SUMS <<<"$GPG_PASSPHRASE"

      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes release/*
