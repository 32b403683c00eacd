@import dev.sextant.search.Status
@import dev.sextant.store.Compilation
@import dev.sextant.web.Urls
@import dev.sextant.model.Words
@param String project
@param Status.Compiler compiler
@if(compiler.problem() != null)
  <p class="notice"><b>The compiler tier could not run.</b> ${compiler.problem()}</p>
@endif
@if(compiler.units() > 0)
  <p class="account">${Words.count(compiler.files(), "file")} at the compiler tier, from ${Words.count(compiler.units(), "unit")}</p>
@endif
@if(!compiler.troubles().isEmpty())
  <details class="account">
    <summary>@if(compiler.failed() > 0)${Words.count(compiler.failed(), "unit")} with errors@if(compiler.notices() > 0), and @endif@endif@if(compiler.notices() > 0)${Words.count(compiler.notices(), "notice")}@endif</summary>
    <ul>
      @for(Compilation.Trouble trouble : compiler.troubles())
        <li>
          @if(trouble.path().startsWith("/"))
            ${trouble.path()}:
          @else
            <a href="${Urls.file(project + "/" + trouble.path())}">${trouble.path()}</a>:
          @endif
          <code>${trouble.message()}</code> ${trouble.cure()}
        </li>
      @endfor
    </ul>
    @if(compiler.failed() + compiler.notices() > compiler.troubles().size())
      <p>These are the first ${compiler.troubles().size()}. Each file's page shows its own.</p>
    @endif
  </details>
@endif
