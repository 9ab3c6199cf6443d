# Writes into TO what the package takes from the built programs: the manual page, the completions and the icon.
# PROGRAM is `bazilion`, and GLYPH the Lucide icon that the app draws as its logo.
function(print_into file)
    execute_process(COMMAND "${PROGRAM}" ${ARGN} OUTPUT_FILE "${TO}/${file}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()
print_into(bazilion.1 __manual man)
print_into(bazilion completions bash)
print_into(_bazilion completions zsh)
print_into(bazilion.fish completions fish)

file(READ "${GLYPH}" glyph)
string(REGEX REPLACE "^.*<svg[^>]*>(.*)</svg>.*$" "\\1" strokes "${glyph}")
file(WRITE "${TO}/bazilion.svg" "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"48\" height=\"48\" viewBox=\"0 0 48 48\">
<rect width=\"48\" height=\"48\" rx=\"11\" fill=\"#2A5BD7\"/>
<g transform=\"translate(12 12)\" fill=\"none\" stroke=\"#FFFFFF\" stroke-width=\"1.75\" stroke-linecap=\"round\" stroke-linejoin=\"round\">${strokes}</g>
</svg>\n")
