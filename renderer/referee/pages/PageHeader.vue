<script setup lang="ts">
import { computed } from 'vue'
import { PAGE_TITLES, type PanelPage } from '@shared/protocol/pages'
import { guideOpen } from '@renderer/features/help/guide'
import QueueCount from '@renderer/features/queue/QueueCount.vue'
import { useNavigation } from '@renderer/table/navigation'
import KeyButton from '@renderer/ui/KeyButton.vue'
import PageTabs from './PageTabs.vue'
import { sectionsOf } from './sections'

/** Whether it counts the queue, which Tonight shows in full. */
defineProps<{ counts: boolean }>()
const navigation = useNavigation()

const pages = computed(() =>
  (Object.keys(PAGE_TITLES) as PanelPage[])
    .filter((page) => sectionsOf(page).length > 0)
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
    <div class="row ways">
      <QueueCount v-if="counts" />
      <KeyButton
        v-if="back"
        class="back"
        :class="{ only: navigation.onlyTable }"
        :hotkey="navigation.onlyTable && 'Esc'"
        @press="navigation.goToTable(back.id)"
      >
        <template v-if="navigation.onlyTable">Back to the match</template>
        <template v-else
          >Back to <bdi>{{ back.name }}</bdi></template
        >
      </KeyButton>
    </div>
    <button type="button" class="help" @click="guideOpen = true">Help</button>
  </header>
</template>

<style scoped>
header {
  gap: 0;
  min-height: 3.35rem;
  padding: 0.3rem 0.5rem 0.3rem 1rem;
  border-bottom: 1px solid var(--raised);
}

h1 {
  flex: none;
  margin-right: 1.2rem;
  font-size: 1.3rem;
}

/* What comes and goes has the gap before Settings, so that no tab moves under the pointer. */
header .pages {
  display: contents;
}

.pages :deep([data-tab='settings']),
.help {
  order: 1;
}

.ways {
  flex: 1 1 0;
  justify-content: end;
  min-width: 0;
  margin-inline: 0.4rem;
}

.ways .back {
  flex: 0 1 auto;
  font-weight: 700;
}

/* The room's only match is the next step wherever the page has none of its own. */
:global(.frame:not(:has(.primary:enabled)) > header .back.only) {
  background: var(--attention);
  color: var(--ink);
}

.help {
  flex: none;
  align-self: stretch;
  padding-inline: 0.75rem;
  border: 0;
  background: none;
  color: var(--muted);
  font-size: 0.95rem;
  font-weight: 600;
  cursor: pointer;
}

@media (max-width: 1100px) {
  h1 {
    position: absolute;
    clip-path: inset(50%);
  }
}

/* The tabs get a row to themselves. */
@media (max-width: 860px) {
  header {
    flex-wrap: wrap;
    padding: 0.3rem;
  }

  header .pages {
    display: flex;
    flex: 1 0 100%;
    justify-content: space-between;
    order: 2;
  }

  .pages :deep(button) {
    padding-inline: min(0.75rem, 1.6vw);
    font-size: min(0.95rem, 3.8vw);
  }

  header:not(:has(.ways button)) h1 {
    position: static;
    margin-left: 0.5rem;
    clip-path: none;
  }

  .help {
    min-height: 48px;
  }
}
</style>
