package dev.sextant.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Moves a query's words behind a {@code --}, so that {@code -Wall}, {@code ->next} and {@code -lang:c} are not read as
 * options. What looks like a mistyped option stays in front, and is refused.
 */
final class QueryWords implements IParameterPreprocessor {
    @Override
    @SuppressWarnings("JdkObsolete") // picocli's choice
    public boolean preprocess(
            Stack<String> rest, CommandSpec command, @Nullable ArgSpec unused, Map<String, Object> info) {
        List<String> options = new ArrayList<>();
        List<String> words = new ArrayList<>();
        boolean ended = false;
        while (!rest.isEmpty()) {
            String argument = rest.pop();
            OptionSpec option = command.optionsMap().get(argument);
            if (!ended && argument.equals("--")) {
                ended = true;
            } else if (ended || (option == null && !argument.matches("(?s)--[a-z][a-z-]+(=.*)?|-C[0-9]+"))) {
                words.add(argument);
            } else {
                options.add(argument);
                if (option != null && option.arity().min() > 0 && !rest.isEmpty()) {
                    options.add(rest.pop());
                }
            }
        }
        rest.addAll(words.reversed());
        rest.push("--");
        rest.addAll(options.reversed());
        return false;
    }
}
