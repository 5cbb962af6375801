# shellcheck shell=bash
# Finds or installs the programs that tests, benchmarks and CI use. Source it from the project's root.

tools="$PWD/target/tools"
export CHECKPOINT_DISABLE=1

# need PROGRAM PACKAGE: takes PROGRAM from PATH, or else from that conda-forge package.
need() {
  local program=$1 package=$2
  command -v "$program" >/dev/null && return
  [[ -x "$tools/$package/bin/$program" ]] || install_package "$package" "$package"
  PATH="$PATH:$tools/$package/bin"
}

# need_terraform VERSION: a release that tests name by its version, and so is not put on PATH.
need_terraform() {
  [[ -x "$tools/terraform-$1/bin/terraform" ]] || install_package "terraform-$1" "terraform=$1"
}

# install_package FOLDER PACKAGE: installs it from conda-forge, in that folder of the tools.
install_package() {
  local conda
  conda=$(command -v micromamba || command -v conda) || {
    echo "error: install $2, or else micromamba or conda, so that it can come from conda-forge" >&2
    exit 1
  }
  echo "Installing $2 from conda-forge"
  "$conda" create --yes --quiet --prefix "$tools/$1" --override-channels --channel conda-forge "$2" >/dev/null
}

# A virtual environment with Yandex's SDK and the protobuf compiler.
need_python() {
  local requirements=tests/e2e/python/requirements.txt
  cmp --silent "$requirements" "$tools/python/requirements.txt" && return
  need python3 python
  echo "Installing Yandex's SDK in a virtual environment"
  python3 -m venv --clear "$tools/python"
  "$tools/python/bin/pip" install --quiet --disable-pip-version-check --requirement "$requirements"
  cp "$requirements" "$tools/python/"
}

# Terraform starts it from its own folder, so PATH does not count.
need_official_google() {
  [[ -d "$tools/terraform-provider-google" ]] || install_package terraform-provider-google terraform-provider-google=7.33.0
  need npm nodejs
}

need_prism() {
  need npm nodejs
  [[ -x "$tools/prism/node_modules/.bin/prism" ]] && return
  echo "Installing Prism from npm"
  mkdir -p "$tools/prism"
  npm install --silent --no-audit --no-fund --ignore-scripts --prefix "$tools/prism" @stoplight/prism-cli@5.14.2
}

need_tfplugindocs() {
  command -v tfplugindocs >/dev/null && return
  PATH="$PATH:$tools/tfplugindocs"
  [[ -x "$tools/tfplugindocs/tfplugindocs" ]] && return
  need go go-nocgo
  echo "Installing tfplugindocs with Go"
  CGO_ENABLED=0 GOBIN="$tools/tfplugindocs" go install github.com/hashicorp/terraform-plugin-docs/cmd/tfplugindocs@v0.25.0
}

# Pulumi's CLI and language hosts. They take minutes to build, so they are kept outside the checkout.
need_pulumi() {
  command -v pulumi >/dev/null && return
  local version=3.277.0 modules=github.com/pulumi/pulumi host=tests/e2e/pulumi/sdk_host.go
  local folder="${XDG_CACHE_HOME:-$HOME/.cache}/provgen/pulumi-$version"
  PATH="$PATH:$folder/bin"
  cmp --silent "$host" "$folder/built" && return
  need go go-nocgo
  echo "Building Pulumi with Go"
  mkdir -p "$folder/bin" "$folder/host"
  cp "$host" "$folder/host/"
  (
    cd "$folder" || exit
    export CGO_ENABLED=0 GOBIN="$folder/bin"
    # Unoptimised, it builds in a fraction of the time.
    quickly=(-gcflags "all=-N -l -dwarf=false" -ldflags "-s -w -X $modules/sdk/v3/go/common/version.Version=$version")
    # `go install` refuses the CLI for its replace directives, which a module that requires it ignores.
    [[ -f go.mod ]] || go mod init tools
    go get "$modules/sdk/v3@v$version" "$modules/pkg/v3/cmd/pulumi@v$version" 2>get.log || { cat get.log >&2; exit 1; }
    go build "${quickly[@]}" -o bin/pulumi "$modules/pkg/v3/cmd/pulumi"
    go build -mod=mod "${quickly[@]}" -o bin/pulumi-language-nodejs ./host
    ln -f bin/pulumi-language-nodejs bin/pulumi-language-python
    go install "${quickly[@]}" "$modules-yaml/cmd/pulumi-language-yaml@v1.25.0"
  )
  cp "$host" "$folder/built"
}

# Pulumi's libraries for TypeScript and Python, and a type checker for each.
need_pulumi_sdks() {
  local folder="$tools/pulumi-sdks"
  [[ -x "$folder/python/bin/mypy" ]] && return
  need npm nodejs
  need python3 python
  echo "Installing Pulumi's libraries from npm and PyPI"
  mkdir -p "$folder"
  npm install --silent --no-audit --no-fund --ignore-scripts --prefix "$folder" @pulumi/pulumi@3.280.0 typescript@5 @types/node@20
  python3 -m venv --clear "$folder/python"
  "$folder/python/bin/pip" install --quiet --disable-pip-version-check 'pulumi<4' parver mypy
}

# seed_build_folder NEW BUILT: starts one Cargo target folder from another's release build, which saves minutes.
seed_build_folder() {
  [[ -d "$1/release" || ! -d "$2/release" ]] && return
  mkdir -p "$1"
  cp -Rp "$2/release" "$1"
}
