package io.ecsinput.internal.event;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A world's topics by key. That of a class is permanent, and any other lasts while it has members. */
public final class Topics {
    private final Map<Object, Topic> topics = new HashMap<>();
    /** Changes whenever a temporary topic is created or removed. */
    public int version;

    /** Returns the topic of a class, which includes the receivers of its supertypes. */
    public Topic getClassTopic(Class<?> type) {
        Topic topic = topics.get(type);
        if (topic == null) {
            List<Topic> parents = new ArrayList<>();
            if (type != Object.class) {
                parents.add(getClassTopic(type.getSuperclass() == null ? Object.class : type.getSuperclass()));
            }
            for (Class<?> implemented : type.getInterfaces()) {
                parents.add(getClassTopic(implemented));
            }
            topic = new Topic(parents.toArray(new Topic[0]));
            topics.put(type, topic);
        }
        return topic;
    }

    /** Returns a temporary topic for a receiver to join. */
    public Topic getTopic(Object key, Topic... parents) {
        Topic topic = topics.get(key);
        if (topic == null) {
            topic = new Topic(parents);
            topic.key = key;
            topics.put(key, topic);
            version++;
        }
        return topic;
    }

    public @Nullable Topic findTopic(Object key) {
        return topics.get(key);
    }

    void removeMember(Topic topic, AbstractReceiver<?> member) {
        topic.members.remove(member);
        if (member instanceof Subscriber && member.isClosed()) {
            topic.onSubscriberClosed();
        } else {
            topic.invalidate();
        }
        if (topic.key != null && topic.members.isEmpty()) {
            topics.remove(topic.key);
            topic.detach();
            version++;
        }
    }
}
