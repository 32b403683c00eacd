@import dev.sextant.suggest.Completions
@import java.util.List
@param List<Completions.Completion> completions
<div>
@for(Completions.Completion completion : completions)
<span data-replaced="${completion.replaced()}" data-text="${completion.text()}"><code>${completion.label()}</code> <small>${completion.detail()}</small></span>
@endfor
</div>
