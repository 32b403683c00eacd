<details class="menu legend">
  <summary class="button">Legend</summary>
  <div>
    <dl>
      <dt class="definition">reference</dt>
      <dd>A use or a declaration leads to its definition.</dd>
      <dt class="references">definition</dt>
      <dd>A definition leads to its references.</dd>
      <dt class="several">several</dt>
      <dd>A name with several definitions leads to the list of them.</dd>
      <dt class="unreferenced">unreferenced</dt>
      <dd>A definition that nothing uses. Only the compiler tier can tell.</dd>
    </dl>
  </div>
</details>
