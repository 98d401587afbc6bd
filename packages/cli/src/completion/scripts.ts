// The scripts know no commands: they ask `chant __complete`, and never evaluate what it answers.

const BASH = `# chant completion for bash. Load it with: eval "$(chant completion bash)"
_chant() {
  local kind line
  COMPREPLY=()
  {
    IFS= read -r kind
    while IFS= read -r line; do COMPREPLY+=("$line"); done
  } < <(command chant __complete bash "\${COMP_LINE:0:COMP_POINT}" "$2" 2>/dev/null)
  case $kind in
    files) compopt -o default 2>/dev/null ;;
    folders) compopt -o dirnames 2>/dev/null ;;
  esac
  return 0
}
if type compopt >/dev/null 2>&1; then
  complete -F _chant chant
else
  complete -o default -F _chant chant
fi`;

const ZSH = `#compdef chant
# chant completion for zsh. Load it after compinit with: eval "$(chant completion zsh)"
_chant() {
  local -a lines
  local current=$PREFIX
  [[ $compstate[quote] == "'" ]] || current=\${(Q)PREFIX}
  [[ $compstate[quote] == ('"'|"'") ]] && current=\${(Q)\${:-$compstate[quote]$PREFIX$compstate[quote]}}
  lines=("\${(@f)$(command chant __complete zsh "\${(@Q)words[1,CURRENT-1]}" "$current" 2>/dev/null)}")
  case $lines[1] in
    files) compset -P 1 '--*='; _files ;;
    folders) compset -P 1 '--*='; _files -/ ;;
    words) shift lines; _describe chant lines ;;
  esac
}
if [[ $funcstack[1] == _chant ]]; then
  _chant "$@"
else
  compdef _chant chant
fi`;

const FISH = `# chant completion for fish. Load it with: chant completion fish | source
function __chant_complete
    set -l token (commandline -ct)
    set -l current (string unescape -- "$token")
    set -l lines (command chant __complete fish (commandline -opc) "$current" 2>/dev/null)
    set -l lead (string match -r -- '^--[^=]+=' "$current")
    set -l path (string replace -r -- '^--[^=]+=' '' "$current")
    switch "$lines[1]"
        case files
            string join \\n -- "$lead"(__fish_complete_path "$path")
        case folders
            string join \\n -- "$lead"(__fish_complete_path "$path" | string match -er '/(?:\\t|$)')
        case words
            set -e lines[1]
            string join \\n -- $lines
    end
end
complete -c chant -e
complete -c chant -f -a '(__chant_complete)'`;

/** The completion script of each shell. */
export const SCRIPTS: Readonly<Record<string, string>> = { bash: BASH, zsh: ZSH, fish: FISH };
