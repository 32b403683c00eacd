package dev.sextant.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.re2j.Pattern;
import dev.sextant.model.Deadline;
import dev.sextant.testing.Seeds;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class NamePatternTest {
    private static NamePattern patternOf(String query) {
        return ((Query.References) QueryParser.parse(query).query()).name();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "→", textBlock = """
            refs:len              → «len» Len strlen len_ élen lené p->«len»
            case:no refs:len      → «len» «LEN» lens
            refs:größe            → «größe» größer
            refs:Encode*          → «Encode» «EncodeFixed32»(x) ReEncode encode
            refs:*_t              → «size_t» «größe_t» size_type 0x_t
            refs:a?c              → «abc» «aéc» a c ac
            refs:/ode[A-Z]/       → «EncodeTo» «NodeId» Encode
            refs:/^(get|set)$/    → «get» «set» reset
            refs:/\\B/             → aéa «ab»
            refs:DBImpl::Get      → DBImpl::«Get» GetAll
            refs:~Table           → Table::«~Table»() ~Tables
            refs:operator*        → «operator*»() «operator *»() operators
            refs:Row::operator()  → «operator()»(int)
            """)
    void marksIdentifiers(String query, String marked) {
        NamePattern pattern = patternOf(query);
        String text = marked.replaceAll("[«»]", "");
        assertThat(Matches.marked(pattern::findIdentifiers, text)).isEqualTo(marked);
        assertThat(Matches.found(pattern::findIdentifiers, text)).allMatch(span -> {
            byte[] name = text.substring(span.start(), span.end()).getBytes(UTF_8);
            return pattern.matches(name, 0, name.length, Deadline.never());
        });
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "→", textBlock = """
            refs:DBImpl::Get         → Get → DBImpl     → leveldb::DBImpl → MyDBImpl
            refs:db.DBImpl.Get       → Get → db::DBImpl → db::DBImpl      → DBImpl
            refs:"::db::Get"         → Get → db         → db              → db::Table
            refs:DB*::Get*           →     → DB*        → db::DBIter      → db::Table
            case:no refs:dbimpl::get → get → dbimpl     → DBImpl          → DB
            """)
    void qualifiers(String query, String name, String qualifier, String container, String other) {
        NamePattern pattern = patternOf(query);
        assertThat(pattern.exactName()).isEqualTo(name);
        assertThat(pattern.qualifier()).isEqualTo(qualifier);
        assertThat(pattern.matchesContainer(container)).isTrue();
        assertThat(pattern.matchesContainer(other)).isFalse();
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource(Seeds.FEW)
    void aRegexFindsTheIdentifiersThatRe2Matches(long seed) {
        Samples samples = new Samples(seed);
        Pattern identifier = Pattern.compile("[\\pL\\w]+");
        for (int round = 0; round < 1500; round++) {
            String regex = samples.regex(1);
            Pattern twin = Pattern.compile(regex);
            String text = samples.text(300);
            List<Matches.Span> expected = Matches.expected(identifier, text).stream()
                    .filter(span -> !Character.isDigit(text.charAt(span.start())))
                    .filter(span -> twin.matcher(text.substring(span.start(), span.end()))
                            .find())
                    .toList();
            NamePattern pattern = NamePattern.regex(
                    RegexParser.parse(regex, 0, false).regex(),
                    false,
                    () -> RegexParser.parse(regex, 0, true).regex());
            assertThat(Matches.found(pattern::findIdentifiers, text))
                    .as("seed %d: /%s/ in “%s”", seed, regex, text)
                    .isEqualTo(expected);
        }
    }
}
