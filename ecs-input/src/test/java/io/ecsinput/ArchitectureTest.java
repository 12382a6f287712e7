package io.ecsinput;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameStartingWith;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import com.artemis.annotations.Transient;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Field;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.ecsinput");

    /** The engine's packages. Each may use only those before it. */
    private static final List<String> LAYERS = Stream.of(".util", ".event", ".binding", ".input", "")
            .map(name -> "io.ecsinput.internal" + name)
            .toList();

    @Test
    void eachLayerOfTheEngineUsesOnlyThoseBelowIt() {
        classes()
                .that()
                .resideInAPackage("..internal..")
                .should()
                .resideInAnyPackage(LAYERS.toArray(String[]::new))
                .check(LIBRARY);
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(LAYERS.subList(i + 1, LAYERS.size()).toArray(String[]::new))
                    .check(LIBRARY);
        }
    }

    @Test
    void theEngineKnowsNeitherTheFacadesNorTheFeaturesOnTop() {
        noClasses()
                .that()
                .resideInAPackage("..internal..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "io.ecsinput.(action.Inputs|bus.EventBus|device.Devices|event.EventSystem|(menu|net|rebind|replay|trace|testing)\\..*)")
                .check(LIBRARY);
    }

    /** A write to a final field makes JDK 26 warn, and the engine has no need to write a private one. */
    @Test
    void noFieldIsWrittenByReflection() {
        noClasses()
                .should()
                .callMethodWhere(target(owner(type(Field.class)))
                        .and(target(nameStartingWith("set")))
                        .and(not(target(name("setAccessible")))))
                .check(LIBRARY);
        noClasses()
                .that()
                .doNotHaveSimpleName("PooledCopier")
                .should()
                .callMethodWhere(target(nameMatching("(find|unreflect)(Static)?Setter|unreflectVarHandle")))
                .check(LIBRARY);
    }

    @Test
    void theApiShowsNoTypeOfTheEngine() {
        List<JavaClass> api = LIBRARY.stream()
                .filter(type -> !type.getPackageName().contains(".internal")
                        && type.getModifiers().contains(JavaModifier.PUBLIC))
                .toList();

        assertThat(api.stream()
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)
                                || member.getModifiers().contains(JavaModifier.PROTECTED))
                        .filter(member -> member.getAllInvolvedRawTypes().stream()
                                .anyMatch(type -> type.getPackageName().startsWith("io.ecsinput.internal"))))
                .isEmpty();
    }

    @Test
    void theCoreKnowsNothingOfJme() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("", "io.ecsinput..", "java..", "com.artemis..", "org.jspecify..", "org.tomlj..")
                .check(LIBRARY);
    }

    /** Android has {@code java.util.logging}, but no {@code System.Logger}. */
    @Test
    void theCoreDoesNotUseTheSystemLogger() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.System\\$Logger.*")
                .orShould()
                .callMethod(System.class, "getLogger", String.class)
                .check(LIBRARY);
    }

    @Test
    void noStaticFieldCanChange() {
        fields().that().areStatic().should().beFinal().check(LIBRARY);
    }

    @Test
    void everyComponentStaysOutOfSaveGames() {
        classes()
                .that()
                .areAssignableTo(Component.class)
                .and()
                .doNotHaveModifier(JavaModifier.ABSTRACT)
                .should()
                .beAnnotatedWith(Transient.class)
                .check(LIBRARY);
    }
}
