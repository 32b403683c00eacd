@import dev.sextant.web.Asset
@param String name
<svg class="icon" aria-hidden="true"><use href="${Asset.url("icons.svg")}#${name}"></use></svg>
