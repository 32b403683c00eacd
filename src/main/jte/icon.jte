@import dev.sextant.web.Asset
@param String name
<svg class="icon" aria-hidden="true"><use href="${Asset.ICONS.url()}#${name}"></use></svg>
