<script setup lang="ts">
import { ref } from 'vue'
import { counted, listed } from '@shared/base/text'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated, shortDate } from '@renderer/ui/wording'
import { padIn, useDrafts, type Draft } from './drafts'
import { roundsBegun } from './pad'

defineProps<{ drafts: Draft[] }>()
const emit = defineEmits<{ resume: [draft: Draft] }>()
const room = useRoom()
const { discard } = useDrafts()
const discarding = ref<string | null>(null)

function described(draft: Draft): string {
  const pad = padIn(draft, room.players)
  const names = pad.players.filter(({ name }) => name).map(({ name }) => isolated(name))
  const parts = [
    `${isolated(pad.game) || 'A game'}${names.length > 0 ? ` with ${listed(names)}` : ''}`,
    pad.byRounds && counted(roundsBegun(pad), 'round'),
    draft.evening !== room.evening?.date && shortDate(draft.evening),
  ]
  return parts.filter(Boolean).join(' · ')
}
</script>

<template>
  <ul class="stack" aria-label="Score pads not saved yet">
    <li v-for="draft in drafts" :key="draft.id" class="row">
      <p class="grow"><span class="hint">Not saved yet:</span> {{ described(draft) }}</p>
      <template v-if="discarding === draft.id">
        <KeyButton primary @press="discard(draft.id)">Discard its scores</KeyButton>
        <KeyButton @press="discarding = null">Keep</KeyButton>
      </template>
      <template v-else>
        <KeyButton @press="emit('resume', draft)">Carry on</KeyButton>
        <KeyButton @press="discarding = draft.id">Discard</KeyButton>
      </template>
    </li>
  </ul>
</template>
