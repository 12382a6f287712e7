package io.ecsinput.menu;

import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.rebind.BindingSlot;
import io.ecsinput.rebind.Part;
import java.text.NumberFormat;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Looks up the screen's texts in the game's bundle, then in the names that the game set, then in the English bundle. */
final class Texts {
    private static final ResourceBundle ENGLISH = ResourceBundle.getBundle("io.ecsinput.menu.texts", Locale.ROOT);
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)}");

    final Map<String, String> names = new HashMap<>();
    ResourceBundle bundle = ENGLISH;

    /** Fills in {0}, {1} and so on. Unlike with MessageFormat, an apostrophe in a translation is just an apostrophe. */
    String get(String key, Object... values) {
        String pattern = (bundle.containsKey(key) ? bundle : ENGLISH).getString(key);
        return PLACEHOLDER.matcher(pattern).replaceAll(found -> {
            int index = Integer.parseInt(found.group(1));
            return Matcher.quoteReplacement(index < values.length ? values[index].toString() : found.group());
        });
    }

    String get(String prefix, Enum<?> constant, Object... values) {
        return get(prefix + "." + constant.name().toLowerCase(Locale.ROOT), values);
    }

    /** Returns the text of {@code key}, with {@code value} formatted for the bundle's locale. */
    String formatNumber(String key, double value) {
        Locale locale = Objects.requireNonNullElse(bundle.getLocale(), Locale.ROOT);
        return get(key, NumberFormat.getNumberInstance(locale).format(value));
    }

    /** Returns the name of a context or a group. */
    String getTabName(String name) {
        return findName("context." + name).orElseGet(() -> toSentenceCase(name));
    }

    String getName(InputContext context, Action<?> action) {
        return findName("action." + context.name() + "." + action.name(), "action." + action.name())
                .orElseGet(() -> toSentenceCase(action.name()));
    }

    /** Returns the name of the default with {@code bindingIndex}, if the game gave it one. */
    Optional<String> findBindingName(Action<?> action, int bindingIndex) {
        return findName(getBindingKey(action, bindingIndex));
    }

    static String getBindingKey(Action<?> action, int bindingIndex) {
        return "binding." + action.name() + "." + bindingIndex;
    }

    String getName(BindingSlot slot, int bindingIndex) {
        String name =
                findBindingName(slot.action(), bindingIndex).orElseGet(() -> getName(slot.context(), slot.action()));
        return slot.part() == Part.WHOLE ? name : get("slot.part", name, get("part", slot.part()));
    }

    private Optional<String> findName(String... keys) {
        return Stream.concat(
                        Stream.of(keys).filter(bundle::containsKey).map(bundle::getString),
                        Stream.of(keys).filter(names::containsKey).map(names::get))
                .findFirst();
    }

    /** Turns "useItem" or "use_item" into "Use item". */
    private static String toSentenceCase(String id) {
        String spaced = id.contains(" ")
                ? id
                : id.replaceAll("(?<=\\p{Ll})(?=[\\p{Lu}\\d])|_", " ").toLowerCase(Locale.ROOT);
        return Character.toUpperCase(spaced.charAt(0)) + spaced.substring(1);
    }
}
