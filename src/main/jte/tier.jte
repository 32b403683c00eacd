@param String tier
<span class="tag" title="${tier.equals("text") ? "Names are whole words: this language has no parser yet" : "Names are resolved by scope and spelling, without a compiler"}">${tier} tier</span>
