@import dev.sextant.web.Asset
@import dev.sextant.web.Urls
@import gg.jte.Content
@param String title
@param String query = ""
@param String width = "wide"
@param boolean focus = false
@param Content content
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Sextant</title>
<link rel="icon" href="${Asset.LOGO.url()}">
<link rel="stylesheet" href="${Asset.STYLE.url()}">
<script type="module" src="${Asset.SCRIPT.url()}"></script>
</head>
<body class="${width}">
<header class="top">
  <a class="brand" href="${Urls.HOME}" aria-label="Sextant"><img src="${Asset.LOGO.url()}" width="26" height="26" alt=""><span>Sextant</span></a>
  <form action="${Urls.SEARCH}" role="search">
    <input type="search" name="q" value="${query}" aria-label="Query" placeholder="Text, /regex/, defs:name, refs:name"
        autocomplete="off" autocapitalize="off" spellcheck="false" autofocus="${focus}">
    <button>Search</button>
  </form>
  <a href="${Urls.HELP}">Help</a>
</header>
<main>
${content}
</main>
</body>
</html>
