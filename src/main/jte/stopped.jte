@param String limit
@if(limit != null)
  <p class="notice" data-stopped><b>This answer is not complete.</b> What cut it short: ${limit}.</p>
@endif
