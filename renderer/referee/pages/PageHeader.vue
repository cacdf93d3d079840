<script setup lang="ts">
import { computed } from 'vue'
import { PAGE_TITLES, type PanelPage } from '@shared/protocol/pages'
import QueueCount from '@renderer/features/queue/QueueCount.vue'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import KeyButton from '@renderer/ui/KeyButton.vue'
import PageTabs from './PageTabs.vue'
import { sectionsFor } from './sections'

/** Whether it counts the queue, which Tonight shows in full. */
defineProps<{ counts: boolean }>()
const room = useRoom()
const navigation = useNavigation()

const pages = computed(() =>
  (Object.keys(PAGE_TITLES) as PanelPage[])
    .filter((page) => sectionsFor(room.role, page).length > 0)
    .map((id) => ({ id, title: PAGE_TITLES[id] })),
)
const back = computed(() => navigation.onlyTable ?? navigation.lastTable)
</script>

<template>
  <header class="row">
    <h1>Close Call</h1>
    <PageTabs
      class="pages"
      label="Pages"
      :tabs="pages"
      :current="navigation.page"
      @choose="navigation.open"
    />
    <QueueCount v-if="counts" />
    <KeyButton
      v-if="back"
      class="back"
      :hotkey="navigation.onlyTable && 'Esc'"
      @press="navigation.goToTable(back.id)"
    >
      <template v-if="navigation.onlyTable">Back to the match</template>
      <template v-else
        >Back to <bdi>{{ back.name }}</bdi></template
      >
    </KeyButton>
  </header>
</template>

<style scoped>
header {
  padding: 0.5rem 1rem;
  border-bottom: 1px solid var(--raised);
}

h1 {
  flex: none;
  margin-right: 0.8rem;
  font-size: 1.3rem;
}

.pages {
  flex: 1 0 auto;
  min-height: 2.3rem;
}

.pages :deep([data-tab='settings']) {
  margin-left: auto;
}

/* A table's long name is cut short before a page's is. */
header .back {
  flex: 0 1 auto;
  font-weight: 700;
}

/* It is the next step wherever the page has none of its own. */
:global(.frame:not(:has(.primary:enabled)) > header .back) {
  background: var(--attention);
  color: var(--ink);
}

@media (max-width: 1100px) {
  h1 {
    position: absolute;
    clip-path: inset(50%);
  }
}

@media (max-width: 720px) {
  header {
    flex-wrap: wrap;
    padding: 0.3rem;
  }

  .pages {
    flex: 1 0 100%;
  }

  header .back {
    flex: 1 1 0;
  }
}
</style>
