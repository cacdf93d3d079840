<script setup lang="ts">
import { computed } from 'vue'
import LockedSettings from '@renderer/features/devices/LockedSettings.vue'
import EventBar from '@renderer/features/events/EventBar.vue'
import EventDialogs from '@renderer/features/events/EventDialogs.vue'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import PageHeader from './PageHeader.vue'
import PageTabs from './PageTabs.vue'
import { sectionsOf } from './sections'

const room = useRoom()
const navigation = useNavigation()

const sections = computed(() => sectionsOf(navigation.page))
const section = computed(
  () => sections.value.find(({ id }) => id === navigation.section) ?? sections.value[0],
)
const tabs = computed(() => sections.value.filter(({ title }) => title))
const isLocked = computed(() => navigation.page === 'settings' && room.pin.state === 'locked')
const isHome = computed(() => navigation.page === 'tonight' && section.value?.id === 'home')
</script>

<template>
  <div class="frame">
    <EventBar />
    <PageHeader :counts="!isHome" />
    <PageTabs
      v-if="tabs.length > 1"
      class="sections"
      label="Sections"
      :tabs="tabs"
      :current="section?.id"
      @choose="navigation.open(navigation.page, $event)"
    />
    <main :key="`${navigation.page} ${section?.id}`">
      <div class="page" :class="{ home: isHome }">
        <component :is="isLocked ? LockedSettings : section?.body" />
      </div>
    </main>
    <EventDialogs />
  </div>
</template>

<style scoped>
/* With no dealer view to make room for, the pages can be read from further away. */
:global(html:has(.frame)) {
  font-size: clamp(16px, min(2.4vh, 1.4vw), 28px);
}

.frame {
  display: flex;
  flex-direction: column;
  height: 100%;
  min-height: 0;
}

main {
  flex: 1;
  overflow-y: auto;
}

.page,
.sections {
  width: 100%;
  max-width: 72rem;
  margin-inline: auto;
}

.page {
  display: flex;
  flex-direction: column;
  gap: 1rem;
  padding: 0.7rem 1.5rem 1rem;
}

.home {
  max-width: none;
  min-height: 100%;
  padding: 0.7rem 1rem;
}

.sections {
  flex: none;
  padding: 0.2rem 1.5rem 0;
}

.sections :deep(button) {
  padding-block: 0.3rem;
  border-bottom: 3px solid transparent;
  border-radius: 0;
  background: none;
}

.sections :deep([aria-current]) {
  border-color: var(--text);
}

@media (max-width: 720px) {
  .page {
    padding: 0.6rem;
  }

  .sections {
    padding-inline: 0.3rem;
  }
}
</style>
