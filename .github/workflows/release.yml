# With changesets on main, this keeps a pull request that sets the next version. Once that is merged,
# it tags the commit and attaches the tarballs to a release. Nothing goes to npm, where the names are
# not ours. Jobs that install dependencies cannot write, and jobs that write install nothing.
name: Release

on:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: publish

defaults:
  run:
    shell: bash

jobs:
  prepare:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    outputs:
      next: ${{ steps.decide.outputs.next }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          # Changelogs name the commit of each changeset, and tags say what is released.
          fetch-depth: 0
          persist-credentials: false
      - name: Decide what is next
        id: decide
        run: |
          version=$(node -p 'require("./package.json").version')
          next=nothing
          if compgen -G '.changeset/*.md' >/dev/null; then
            next=version
          elif [ -z "$(git tag --list "v$version")" ]; then
            next=release
          fi
          echo "next=$next" >> "$GITHUB_OUTPUT"
      - if: steps.decide.outputs.next != 'nothing'
        uses: actions/setup-node@6044e13b5dc448c55e2357c09f80417699197238 # v6.2.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: Set the version
        if: steps.decide.outputs.next == 'version'
        run: |
          npm run release:version
          mkdir "$RUNNER_TEMP/out"
          git add --all
          git diff --cached > "$RUNNER_TEMP/out/version.patch"
      - name: Pack
        if: steps.decide.outputs.next == 'release'
        run: |
          npm run release:pack
          mv .cache/release "$RUNNER_TEMP/out"
      - if: steps.decide.outputs.next != 'nothing'
        uses: actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0
        with:
          name: out
          path: ${{ runner.temp }}/out
          if-no-files-found: error
          overwrite: true

  propose:
    needs: prepare
    if: needs.prepare.outputs.next == 'version'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
      - uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        with:
          name: out
          path: ${{ runner.temp }}/out
      - name: Open or update the pull request
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: changeset-release/main
        run: |
          git apply --index "$RUNNER_TEMP/out/version.patch"
          title="Release $(jq -r .version package.json)"
          git -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' commit --message "$title"
          git push --force origin "HEAD:refs/heads/$BRANCH"
          open=$(gh pr list --head "$BRANCH" --json number,isCrossRepository \
            --jq 'map(select(.isCrossRepository | not))[0].number // empty')
          if [ -n "$open" ]; then
            gh pr edit "$open" --title "$title"
          else
            gh pr create --base main --head "$BRANCH" --title "$title" \
              --body 'Merge this to release. The tests then run, and the commit is tagged if they pass.'
          fi

  # A pull request that a workflow opened starts no workflow, so the new version is first tested here.
  test:
    needs: prepare
    if: needs.prepare.outputs.next == 'release'
    permissions:
      contents: read
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        with:
          name: out
      - name: Tag and release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          version=$(tar -xzOf chant-[0-9]*.tgz package/package.json | jq -r .version)
          sha256sum -- *.tgz > SHA256SUMS
          gh release create "v$version" --target "$GITHUB_SHA" --title "chant $version" \
            --notes-file notes.md ./*.tgz SHA256SUMS
