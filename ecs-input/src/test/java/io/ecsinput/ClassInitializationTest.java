package io.ecsinput;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaConstructor;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The warm-up thread and the game's thread initialize the same classes concurrently, and deadlock if they enter a cycle
 * at different classes. The analysis follows direct calls, but not overrides, lambdas or reflection.
 */
class ClassInitializationTest {
    static final class FirstOfCycle {
        static final Object VALUE = SecondOfCycle.createValue();
    }

    static final class SecondOfCycle {
        static final Object VALUE = FirstOfCycle.VALUE;

        static Object createValue() {
            return new Object();
        }
    }

    @Test
    void libraryHasNoInitializationCycle() {
        assertThat(new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("io.ecsinput"))
                .noneMatch(ClassInitializationTest::isInCycle);
    }

    @Test
    void analysisDetectsACycle() {
        assertThat(new ClassFileImporter().importClasses(FirstOfCycle.class, SecondOfCycle.class))
                .allMatch(ClassInitializationTest::isInCycle);
    }

    private static boolean isInCycle(JavaClass type) {
        Set<JavaClass> dependencies = new HashSet<>();
        collectDependencies(type, dependencies);
        return dependencies.contains(type);
    }

    /** Adds the classes whose initialization can block that of {@code type}, transitively. */
    private static void collectDependencies(JavaClass type, Set<JavaClass> dependencies) {
        Set<JavaMember> members = new HashSet<>();
        type.getStaticInitializer().ifPresent(initializer -> collectMembers(initializer, members));
        Stream<JavaClass> initializedClasses = members.stream()
                .filter(member -> member instanceof JavaConstructor
                        || member.getModifiers().contains(JavaModifier.STATIC))
                .map(JavaMember::getOwner)
                // Only an enum's own initializer can initialize the body of one of its constants.
                .filter(owner -> owner != type && !(owner.isAnonymousClass() && owner.isAssignableTo(Enum.class)));
        for (JavaClass dependency : Stream.concat(initializedClasses, type.getRawSuperclass().stream())
                .toList()) {
            if (dependencies.add(dependency)) {
                collectDependencies(dependency, dependencies);
            }
        }
    }

    private static void collectMembers(JavaCodeUnit code, Set<JavaMember> members) {
        for (JavaAccess<?> access : code.getAccessesFromSelf()) {
            if (!access.isDeclaredInLambda()
                    && access.getTargetOwner().getName().startsWith("io.ecsinput")) {
                access.getTarget().resolveMember().ifPresent(member -> {
                    if (members.add(member) && member instanceof JavaCodeUnit callee) {
                        collectMembers(callee, members);
                    }
                });
            }
        }
    }
}
