@import gg.jte.Content
@param Content content
${content}
