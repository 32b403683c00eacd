package dev.sextant.cli;

import dev.sextant.indexing.Outcome;
import dev.sextant.search.Status;
import dev.sextant.store.Manifest;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A project's account in words, after indexing it and in {@code status}. */
final class Summaries {
    private Summaries() {}

    /** Says what a run did. Returns false if some source could not be indexed. */
    static boolean ofRun(Shell shell, List<Outcome> outcomes, List<Manifest> manifests, Duration time) {
        Map<String, Manifest> byProject = new HashMap<>();
        manifests.forEach(manifest -> byProject.putIfAbsent(manifest.revision().project(), manifest));
        for (Outcome outcome : outcomes) {
            Manifest manifest = byProject.get(outcome.project());
            if (outcome.problem() != null) {
                String kept = manifest == null || manifest.entries().isEmpty() ? "" : " keeps its last index";
                shell.complain(outcome.project() + kept + ": " + outcome.problem());
            } else if (manifest != null) {
                Status.Project project = Status.account(manifest);
                shell.say(heading(project) + "; " + changes(outcome));
                troubles(shell, project);
            }
        }
        boolean whole = outcomes.stream().allMatch(outcome -> outcome.problem() == null);
        if (whole) {
            shell.say("Up to date in " + Sizes.seconds(time) + ".");
        }
        shell.flush();
        return whole;
    }

    private static String changes(Outcome outcome) {
        if (!outcome.changedAnything()) {
            return "unchanged";
        }
        String indexed = Sizes.count(outcome.analysed(), "file") + " indexed";
        return outcome.removed() == 0 ? indexed : indexed + ", " + outcome.removed() + " removed";
    }

    private static void troubles(Shell shell, Status.Project project) {
        if (project.skipped() > 0) {
            shell.say("  not searched: "
                    + project.skippedBy().stream()
                            .map(group -> group.reason() + " (" + group.files() + ")")
                            .collect(Collectors.joining(", "))
                    + "; `sextant status` says more");
        }
        if (project.undecodable() != null) {
            group(shell, "with ", project.undecodable());
        }
    }

    static void ofStatus(Shell shell, Status.Project project) {
        shell.say(heading(project) + ", from " + project.location() + ", indexed " + project.indexedAt());
        if (project.partial()) {
            shell.say("  its first indexing has not ended");
        }
        if (project.problem() != null) {
            shell.say("  its last refresh failed: " + project.problem());
        }
        project.skippedBy().forEach(group -> group(shell, "not searched: ", group));
        if (project.undecodable() != null) {
            group(shell, "with ", project.undecodable());
        }
    }

    private static String heading(Status.Project project) {
        return project.name() + ": " + Sizes.count(project.files(), "file") + ", " + Sizes.bytes(project.bytes());
    }

    private static void group(Shell shell, String relation, Status.Group group) {
        shell.say("  " + Sizes.count(group.files(), "file") + " " + relation + group.reason() + ". "
                + group.explanation());
        group.examples().forEach(path -> shell.say("    " + path));
        if (group.files() > group.examples().size()) {
            shell.say("    and " + (group.files() - group.examples().size()) + " more");
        }
    }
}
