@import dev.sextant.web.Asset
@import dev.sextant.web.Urls
@import gg.jte.Content
@param String title
@param String query = ""
@param String width = "wide"
@param boolean focus = false
@param String assets = ""
@param Content content
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Sextant</title>
<link rel="icon" href="${Asset.url("logo.svg")}">
@for(String url : Asset.styles(assets))
<link rel="stylesheet" href="${url}">
@endfor
@for(String url : Asset.modules(assets))
<script type="module" src="${url}"></script>
@endfor
</head>
<body class="${width}">
<header class="top">
  <a class="brand" href="${Urls.HOME}" aria-label="Sextant"><img src="${Asset.url("logo.svg")}" width="26" height="26" alt=""><span>Sextant</span></a>
  <form action="${Urls.SEARCH}" role="search">
    <input type="search" name="q" value="${query}" aria-label="Query" placeholder="Text, /regex/, defs:name, refs:name"
        autocomplete="off" autocapitalize="off" spellcheck="false" autofocus="${focus}">
    @template.searchedRevision()
    <button>Search</button>
  </form>
  <a href="${Urls.HELP}">Help</a>
</header>
<main>
${content}
</main>
@template.age()
</body>
</html>
