((jsx_text) @string (#match? @string ".*\\S.*"))

;; Uses
(jsx_attribute (property_identifier) @key)
