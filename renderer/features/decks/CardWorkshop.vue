<script setup lang="ts">
import { onBeforeUnmount, ref, useTemplateRef, watch } from 'vue'
import type { OwnDeck } from '@shared/decks/own-deck'
import CardForm from './cards/CardForm.vue'
import CardList from './cards/CardList.vue'
import CardPreview from './cards/CardPreview.vue'
import { useEditing } from './cards/editing'
import PortraitTools from './cards/PortraitTools.vue'

const props = defineProps<{ deck: OwnDeck }>()
const editing = useEditing()
const form = useTemplateRef('form')
const portrait = useTemplateRef('portrait')
const hovering = ref(false)

function onDragOver({ dataTransfer }: DragEvent): void {
  hovering.value = dataTransfer?.types.includes('Files') ?? false
}

function onDrop({ dataTransfer }: DragEvent): void {
  hovering.value = false
  portrait.value?.take(dataTransfer?.files)
}

watch(() => props.deck, editing.follow, { immediate: true })
onBeforeUnmount(editing.save)
</script>

<template>
  <section class="workshop box" aria-label="Card editor">
    <CardList @edit="form?.focus()" />
    <div
      class="chosen"
      :class="{ hovering }"
      @dragover="onDragOver"
      @dragleave="hovering = false"
      @drop="onDrop"
    >
      <CardForm ref="form" />
      <div class="stack">
        <CardPreview :card="editing.chosen" :labels="deck.labels" />
        <PortraitTools ref="portrait" />
      </div>
    </div>
  </section>
</template>

<style scoped>
.workshop,
.chosen {
  display: grid;
  gap: 1rem;
}

/* It takes the height that the bars leave, so that the deck's own buttons stay in sight. */
:global(.page:has(> .workshop)) {
  gap: 0.6rem;
  min-height: 100%;
  padding-block: 0.6rem;
}

.workshop {
  flex: 1;
  grid-template-columns: minmax(0, 1fr) minmax(0, 3.2fr);
  padding: 0.8rem 1rem;
}

.chosen {
  grid-template-columns: minmax(0, 1.3fr) minmax(0, 1fr);
  border-radius: 0.4rem;
}

.hovering {
  outline: 2px dashed var(--accent);
  outline-offset: 0.35rem;
}

@media (max-width: 820px) {
  .workshop,
  .chosen {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
