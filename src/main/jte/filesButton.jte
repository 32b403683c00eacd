<button class="button toggle" popovertarget="files" data-closes="no-tree" data-key="[" title="Show or hide the files" aria-label="Files"></button>
