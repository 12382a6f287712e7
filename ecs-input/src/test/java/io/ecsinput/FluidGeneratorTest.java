package io.ecsinput;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import com.artemis.annotations.Fluid;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Artemis's fluid generator scans every component on a game's class path, including the library's. A component that
 * fails one of these checks needs {@code @Fluid(exclude = true)}.
 */
class FluidGeneratorTest {
    private static final List<Class<?>> SCANNED_COMPONENTS = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("io.ecsinput").stream()
                    .filter(type -> type.isAssignableTo(Component.class))
                    .<Class<?>>map(JavaClass::reflect)
                    .filter(type -> !Modifier.isAbstract(type.getModifiers()) && !isExcluded(type))
                    .toList();

    private static boolean isExcluded(Class<?> type) {
        return type.isAnnotationPresent(Fluid.class)
                && type.getAnnotation(Fluid.class).exclude();
    }

    @Test
    void generatedCodeCanReferToEveryScannedComponent() {
        assertThat(SCANNED_COMPONENTS).isNotEmpty().allSatisfy(type -> {
            assertThat(type).isPublic();
            assertThat(type.getEnclosingClass()).isNull();
            assertThat(type.getPackageName()).doesNotContain(".internal");
        });
    }

    /** The generator strips the prefixes "get" and "set", and drops a method's type parameters. */
    @Test
    void noScannedComponentHasAGenericMethodOrABareAccessor() {
        assertThat(SCANNED_COMPONENTS.stream().flatMap(type -> List.of(type.getMethods()).stream()))
                .noneMatch(method -> method.getTypeParameters().length > 0)
                .noneMatch(method -> Set.of("get", "set").contains(method.getName()));
    }
}
