# Usage: awk -v tool=PATH -v version=VERSION -f manual.awk
# Prints ermcheck(1), from the --help of the tool and of each command that it lists.

function escaped(text) {
  gsub(/\\/, "\\e", text)
  gsub(/-/, "\\-", text)
  gsub(/'/, "\\(aq", text)
  gsub(/\^/, "\\(ha", text)
  return "\\&" text
}

function begin_block(kind, request) {
  if (block == "example") print ".EE"
  if (block == "usage") print ".ad b"
  if (kind != "") print request
  block = kind
}

# A term is indented by two, and two more spaces end it. What is indented further goes on from above.
function convert(line,    gap) {
  if (line == "") return begin_block("")
  if (sub(/^Usage: /, "", line) || block == "usage" && sub(/^ +ermcheck/, "ermcheck", line)) {
    begin_block("usage", ".PP\n.ad l")
  } else if (sub(/^Example: /, "", line)) {
    begin_block("example", ".PP\nExample:\n.IP\n.EX")
  } else if (sub(/^   +/, "", line)) {
  } else if (sub(/^  /, "", line)) {
    begin_block("term", ".TP")
    gap = index(line "  ", "  ")
    print ".B " escaped(substr(line, 1, gap - 1))
    line = substr(line, gap)
    if (!sub(/^ +/, "", line)) return
  } else if (block != "text" || line ~ /^Exit status:/) {
    begin_block("text", ".PP")
  }
  print escaped(line)
}

function convert_help(words, listing,    command, line, fields) {
  command = tool " " words " --help"
  while ((command | getline line) > 0) {
    if (listing && line ~ /^  [a-z]/ && split(line, fields, " ")) commands[++count] = fields[1]
    convert(line)
  }
  begin_block("")
  if (close(command) != 0) exit 1
}

BEGIN {
  print ".TH ERMCHECK 1 \"\" \"ermcheck " version "\" \"User Commands\"\n.nr HY 0\n.nh"
  print ".SH NAME\nermcheck \\- check the sample complexity of ERMs in stochastic convex optimization"
  print ".SH DESCRIPTION"
  convert_help("", 1)
  for (i = 1; i <= count; i++) {
    print ".SH \"ERMCHECK " toupper(commands[i]) "\""
    convert_help(commands[i], 0)
  }
  print ".SH \"SEE ALSO\"\nThe manual and the examples, in share/doc/ermcheck under the same prefix."
}
