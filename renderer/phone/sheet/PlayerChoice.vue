<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import type { GuestSheet } from '@shared/protocol/score-sheets'
import type { SheetEdit } from '@shared/score-sheets/edits'
import { playersOn } from '@shared/score-sheets/live-sheet'
import { newId } from '@renderer/link/connection'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import SearchBox from './SearchBox.vue'
import { useSuggestions } from './suggestions'

const props = defineProps<{ view: GuestSheet }>()
const emit = defineEmits<{ edit: SheetEdit[]; back: []; done: [] }>()

const phone = usePhone()
const { typed, found } = useSuggestions(
  async (text) => (await phone.request('players', { text })).names,
)
const players = computed(() => props.view.sheet.players)
const playing = computed(() => playersOn(props.view.sheet).map(({ name }) => name))
const own = computed(() => players.value.find(({ key }) => key === props.view.you)?.name)
/** Whoever was found by a search stays at the top. A tap moves nobody. */
const offered = computed(() => {
  const added = typed.value ? [] : players.value.map(({ name }) => name)
  const names = [...added.filter((name) => !found.value.includes(name)), ...found.value]
  return names.filter((name) => name !== own.value)
})

function toggle(name: string): void {
  const known = players.value.find((player) => player.name === name)
  emit(
    'edit',
    known
      ? { type: 'player', key: known.key, off: !known.off }
      : { type: 'player', key: newId(), name },
  )
  typed.value = ''
}
</script>

<template>
  <PhoneTask
    title="Who played?"
    :hint="playing.length > 1 ? `You and ${counted(playing.length - 1, 'other')}` : 'You and…'"
  >
    <SearchBox v-model="typed" label="Search for a name" />
    <button
      v-for="name in offered"
      :key="name"
      type="button"
      dir="auto"
      :aria-pressed="playing.includes(name)"
      @click="toggle(name)"
    >
      {{ name || 'Somebody who has left' }}
    </button>
    <p v-if="typed" class="hint">Not here? The host can add them, or they can join by phone.</p>
    <template #actions>
      <div class="pair">
        <button type="button" @click="emit('back')">Back</button>
        <button type="button" :class="{ primary: playing.length > 1 }" @click="emit('done')">
          Next
        </button>
      </div>
    </template>
  </PhoneTask>
</template>
