<script setup lang="ts">
import { computed } from 'vue'
import { counted, listed } from '@shared/base/text'
import type { OwnDeck } from '@shared/decks/own-deck'
import ImportFrame from '@renderer/features/files/ImportFrame.vue'
import FileButton from '@renderer/ui/FileButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'
import PlayButton from '../PlayButton.vue'
import { hasPhoto, usePhotoImport } from './photo-import'
import PhotoTile from './PhotoTile.vue'

const props = defineProps<{ deck: OwnDeck }>()

const photos = usePhotoImport()

/** By what its name said, so that a photo stays where it is when it is given to somebody. */
const groups = computed(() => {
  const opened = photos.found.filter(({ photo }) => photo)
  return [
    { title: 'Not matched', entries: opened.filter(({ could }) => could.length !== 1) },
    { title: 'Matched', entries: opened.filter(({ could }) => could.length === 1) },
  ].filter(({ entries }) => entries.length > 0)
})
const refused = computed(() => photos.found.filter(({ refusal }) => refusal))
const without = computed(() => {
  const given = new Set(photos.given.map(({ cardId }) => cardId))
  return props.deck.cards.filter((card) => !hasPhoto(card) && !given.has(card.id))
})

const verdict = computed(() => {
  const { work, given, news } = photos
  if (work) return `${work.label}: ${work.done + 1} of ${work.total}`
  return given.length > 0 ? 'Nothing changes until you add them.' : news
})
</script>

<template>
  <ImportFrame
    :title="`Photos for ${isolated(deck.name)}`"
    :verdict="verdict"
    @close="photos.open(null)"
  >
    <div class="row choose">
      <FileButton
        label="Choose a folder"
        webkitdirectory
        :disabled="!!photos.work"
        @files="photos.take($event, deck.cards)"
      />
      <FileButton
        label="Choose photos"
        multiple
        accept="image/*"
        :disabled="!!photos.work"
        @files="photos.take($event, deck.cards)"
      />
      <progress
        v-if="photos.work"
        class="grow"
        :aria-label="photos.work.label"
        :value="photos.work.done"
        :max="photos.work.total"
      />
      <p v-else class="hint grow">Each goes to the person named in its file name.</p>
    </div>
    <section v-if="refused.length > 0" class="stack" aria-label="Refused">
      <h3>{{ counted(refused.length, 'file') }} refused</h3>
      <ul>
        <li v-for="{ key, refusal } in refused" :key="key" class="warning">{{ refusal }}</li>
      </ul>
    </section>
    <section v-if="without.length > 0" class="stack" aria-label="No photo">
      <h3>{{ without.length }} without a photo</h3>
      <p>{{ listed(without.map(({ name }) => isolated(name))) }}</p>
      <p class="hint">A card with no photo shows initials, so you can play at once.</p>
    </section>
    <p v-else>Everybody has a photo.</p>
    <section v-for="{ title, entries } in groups" :key="title" class="stack" :aria-label="title">
      <h3>{{ entries.length }} {{ title.toLowerCase() }}</h3>
      <ul class="tiles">
        <PhotoTile v-for="entry in entries" :key="entry.key" :entry="entry" :cards="deck.cards" />
      </ul>
    </section>
    <p v-if="photos.passedOver > 0" class="hint">
      Not shown: {{ counted(photos.passedOver, 'more file') }} with nobody’s name.
    </p>
    <template #actions>
      <KeyButton @press="photos.open(null)">
        {{ photos.given.length > 0 ? 'Cancel' : 'Close' }}
      </KeyButton>
      <KeyButton
        v-if="photos.given.length > 0"
        hotkey="Ctrl Enter"
        primary
        :disabled="!!photos.work"
        @press="photos.add"
        >Add {{ counted(photos.given.length, 'photo') }}</KeyButton
      >
      <PlayButton
        v-else
        :deck-id="deck.id"
        hotkey="Ctrl Enter"
        primary
        :disabled="!!photos.work"
        @press="photos.open(null)"
      />
    </template>
  </ImportFrame>
</template>

<style scoped>
.choose {
  flex-wrap: wrap;
}

progress {
  accent-color: var(--attention);
}

.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
  gap: 0.6rem 1rem;
}
</style>
