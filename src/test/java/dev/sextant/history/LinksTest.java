package dev.sextant.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sextant.history.MessageLinks.ToAddress;
import dev.sextant.history.MessageLinks.ToCommit;
import dev.sextant.model.Failure;
import dev.sextant.source.git.Checkout;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinksTest {
    @Test
    void aMessageLinksBugsAddressesAndCommits() {
        MessageLinks links = new MessageLinks(
                Map.of("#(\\d+)", "https://bugs.example.org/$1", "\\[(.*)]|z*", "https://example.org/?q=$1&all=$0"));
        assertThat(links.in("#12 [a&b] (http://example.org/x#3), 1a2b3c4d effaced 12345678"))
                .containsExactly(
                        new ToAddress(0, 3, "https://bugs.example.org/12"),
                        new ToAddress(4, 9, "https://example.org/?q=a%26b&all=%5Ba%26b%5D"),
                        new ToAddress(11, 33, "http://example.org/x#3"),
                        new ToCommit(36, 44));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (      | https://example.org/   | no regular expression
            (a)\\1 | https://example.org/   | no regular expression
            (a)    | javascript:alert($1)   | must start with http
            (a)    | //example.org/$1       | must start with http
            (a)    | $1                     | must start with http
            (a)    | https://example.org/$2 | no group for the $2
            """)
    void aBadRuleIsRefused(String regex, String address, String complaint) {
        assertThatThrownBy(() -> MessageLinks.check(Map.of(regex, address)))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(complaint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://github.com/team/repo.git             | https://github.com/team/repo/blob/abc/sub/a%20%23.c
            git@github.com:team/repo.js.git              | https://github.com/team/repo.js/blob/abc/sub/a%20%23.c
            git@github.com:42/repo                       | https://github.com/42/repo/blob/abc/sub/a%20%23.c
            ssh://gitlab.example.org:2222/a/b/c.git      | https://gitlab.example.org/a/b/c/-/blob/abc/sub/a%20%23.c
            http://gitlab.example.org:8080/a/b/          | http://gitlab.example.org:8080/a/b/-/blob/abc/sub/a%20%23.c
            https://git.example.org/github.com/team/repo |
            /srv/github.com/team/repo                    |
                                                         |
            """)
    void aForgeIsKnownByItsHost(String remote, String address) {
        Checkout checkout = new Checkout("", Path.of("git"), "sub/", "abc", "main", remote, true);
        assertThat(Forge.of(checkout)
                        .map(forge -> forge.path("a #.c", "abc", false))
                        .orElse(null))
                .isEqualTo(address);
    }
}
