<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { byName } from '@shared/base/text'
import { cardSeats } from '@shared/decks/card-seats'
import type { CardId } from '@shared/games/people/cards'
import { allowed } from '@renderer/link/allowed'
import { send } from '@renderer/link/commands'
import { useShell } from '@renderer/table/panel/shell'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { play, type WhoseMatch } from './match'

/** Offers whoever has checked in since the start, one by one. Any other name can be typed. */
const props = defineProps<{ match: WhoseMatch }>()
const { unseated } = useShell()
const name = ref('')
const card = ref<CardId | null>(null)

const unclaimed = computed(() =>
  props.match.view.cards
    .flatMap(({ name, seat }, id) => (seat === null ? { id, name, senderId: null } : []))
    .sort(byName),
)

watch(
  () => unseated()[0] ?? '',
  (next) => (name.value = next),
  { immediate: true },
)
watch(
  name,
  (typed) => {
    const guesses = cardSeats(unclaimed.value, [{ id: '', name: typed, seat: 0 }])
    card.value = unclaimed.value.find((_, each) => guesses[each]?.seat === 0)?.id ?? null
  },
  { immediate: true },
)

async function join(): Promise<void> {
  const { id: matchId, lineup } = props.match
  const joined = lineup
    ? (await send('groups.join', { matchId, name: name.value })) !== undefined
    : await play({ type: 'join', card: card.value }, name.value)
  if (!joined) return
  name.value = unseated()[0] ?? ''
  // So that Space goes on with the game.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
}
</script>

<template>
  <form v-if="!match.lineup || allowed('groups.join')" class="stack" @submit.prevent="join">
    <p v-if="unseated().length > 0" class="hint">Here, and not playing: {{ unseated().length }}</p>
    <div class="row">
      <input
        v-model="name"
        class="grow"
        aria-label="Latecomer’s name"
        placeholder="A latecomer’s name"
        autocomplete="off"
        dir="auto"
      />
      <KeyButton :disabled="!name.trim()" @press="join">Let them in</KeyButton>
    </div>
    <label v-if="name && !match.lineup && unclaimed.length > 0" class="pairs">
      Their card
      <select v-model="card">
        <option :value="null">They have none</option>
        <option v-for="each in unclaimed" :key="each.id" :value="each.id">{{ each.name }}</option>
      </select>
    </label>
  </form>
</template>
