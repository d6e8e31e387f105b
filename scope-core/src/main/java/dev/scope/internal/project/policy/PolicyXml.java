package dev.scope.internal.project.policy;

import dev.scope.internal.support.text.Spelling;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** Parses the policy's XML into elements, and stops at the first that breaks the {@link PolicyGrammar}. */
final class PolicyXml extends DefaultHandler2 {
    private final Deque<PolicyElement> open = new ArrayDeque<>();
    private final PolicyElement document = element("", 0, Map.of());
    private Locator locator = new LocatorImpl();

    private PolicyXml() {}

    static PolicyElement parse(String file, byte[] content) throws PolicyException {
        PolicyXml handler = new PolicyXml();
        try {
            SAXParser parser = SAXParserFactory.newDefaultNSInstance().newSAXParser();
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.setProperty("http://xml.org/sax/properties/lexical-handler", handler);
            parser.parse(new ByteArrayInputStream(content), handler);
            return handler.document.children().get(0);
        } catch (Violation e) {
            throw new PolicyException(file, e.getLineNumber(), String.valueOf(e.getMessage()));
        } catch (SAXException | IOException | ParserConfigurationException e) {
            int line = e instanceof SAXParseException at ? at.getLineNumber() : handler.locator.getLineNumber();
            throw new PolicyException(
                    file,
                    Math.max(1, line),
                    "it is not well-formed XML (" + e.getMessage() + ") Correct the markup, and save it as UTF-8.");
        }
    }

    @Override
    public void setDocumentLocator(Locator documentLocator) {
        locator = documentLocator;
    }

    @Override
    public void startDTD(String name, @Nullable String publicId, @Nullable String systemId) throws Violation {
        throw violation("a DOCTYPE is not allowed, and entities are never resolved. Remove it.");
    }

    @Override
    public void startElement(String uri, String name, String qualifiedName, Attributes attributes) throws Violation {
        PolicyElement parent = open.isEmpty() ? document : open.element();
        Set<String> allowed = open.isEmpty()
                ? Set.of(PolicyGrammar.ROOT)
                : PolicyGrammar.of(parent.name()).children();
        if (!allowed.contains(name)) {
            String place = open.isEmpty() ? "as the root" : "in <" + parent.name() + ">";
            throw violation("<" + name + "> is not allowed " + place + ". " + Spelling.advice(name, allowed));
        }
        PolicyElement element = element(name, locator.getLineNumber(), attributes(name, attributes));
        parent.children().add(element);
        open.push(element);
    }

    private Map<String, String> attributes(String element, Attributes given) throws Violation {
        PolicyGrammar grammar = PolicyGrammar.of(element);
        Set<String> allowed = new TreeSet<>(grammar.required());
        allowed.addAll(grammar.optional());
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < given.getLength(); i++) {
            String name = given.getLocalName(i);
            if (allowed.contains(name)) {
                values.put(name, given.getValue(i).strip());
            } else if (!given.getURI(i).equals(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI)) {
                throw violation("<" + element + "> has no attribute " + name + ". " + Spelling.advice(name, allowed));
            }
        }
        for (String name : new TreeSet<>(grammar.required())) {
            if (values.getOrDefault(name, "").isEmpty()) {
                throw violation("<" + element + "> lacks its " + name + ". Add " + name + "=\"...\".");
            }
        }
        return values;
    }

    @Override
    public void characters(char[] characters, int start, int length) throws Violation {
        PolicyElement element = open.element();
        String text = new String(characters, start, length);
        if (PolicyGrammar.isPattern(element.name())) {
            element.text().append(text);
        } else if (!text.isBlank()) {
            throw violation("<" + element.name() + "> holds the loose text \"" + text.strip()
                    + "\". Put each pattern in an element of its own, such as <input>.");
        }
    }

    @Override
    public void endElement(String uri, String name, String qualifiedName) {
        open.pop();
    }

    private static PolicyElement element(String name, int line, Map<String, String> attributes) {
        return new PolicyElement(name, line, attributes, new ArrayList<>(), new StringBuilder());
    }

    private Violation violation(String problem) {
        return new Violation(problem, locator);
    }

    private static final class Violation extends SAXParseException {
        private static final long serialVersionUID = 1L;

        Violation(String problem, Locator locator) {
            super(problem, locator);
        }
    }
}
