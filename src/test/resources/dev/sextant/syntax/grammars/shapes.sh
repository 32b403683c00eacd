#!/bin/sh
limit=3
//<- variable
export TARGET="up to $limit ${limit:-2} $(tidy-up)"
//     ^ variable     ^ free  ^ free      ^ free
tidy-up() {
//<- function
  local count=1 rest
//      ^ local ^ local
  count=$((count + limit))
//^ means local 1  ^ free
//         ^ means local 1
  for file in *.txt; do echo count "$file" "$rest"; done
//    ^ variable             ^ free  ^ free  ^ means local 1
  LANG=C sort 'limit'
//             ^ string
}
function report {
//       ^ function
  cat <<NOTE
hidden() { $limit; }
//          ^ free
NOTE
  cat <<'RAW'
$limit
//<- string
RAW
}
limit=4 # limit
//<- free ^ comment
