@param String tier
!{String meaning = switch (tier) {
  case "text" -> "Names are whole words: this language has no parser yet";
  case "syntax" -> "Names are resolved by scope and spelling, without a compiler";
  default -> "Names mean what the compiler took them to mean";
};}
<span class="tag" title="${meaning}">${tier} tier</span>
