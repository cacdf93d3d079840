<script setup lang="ts">
import { computed } from 'vue'
import { findGame } from '@shared/games/registry'
import DeckPicker from '@renderer/features/decks/DeckPicker.vue'
import { deckInPlay, wordingFor } from '@renderer/features/decks/in-play'
import CategoryPacks from '@renderer/features/packs/CategoryPacks.vue'
import { PANEL_PARTS } from '@renderer/games/panels'
import { allowed } from '@renderer/link/allowed'
import { useAnswer } from '@renderer/link/questions'
import { useRoom } from '@renderer/link/room'
import { useNewMatch } from './new-match'

/** A game's own form for its options. */
const props = defineProps<{
  game: string
  seats: number
  /** Whether it is for the match being set up, whose players are known, and not a heat or a step. */
  seated?: boolean
}>()
const options = defineModel<unknown>({ required: true })
const room = useRoom()
const next = useNewMatch()

const part = computed(() => PANEL_PARTS[props.game])
const suggested = computed(() => (props.seated ? next.suggested : wordingFor(findGame(props.game))))

const isQuiz = computed(() => findGame(props.game).quiz !== undefined)
const deck = useAnswer('deck.read', () => {
  const deckId = deckInPlay()?.id
  return isQuiz.value && deckId && allowed('deck.read') ? { deckId } : null
})
const forQuiz = computed(() => {
  if (!isQuiz.value || !allowed('deck.read')) return {}
  return { deck: deckInPlay() ? (deck.value ?? undefined) : null }
})
</script>

<template>
  <p v-if="part?.caution && !(seated && next.allOnPhones)" class="hint">{{ part.caution }}</p>
  <component
    :is="part.setup"
    v-if="part"
    :key="game"
    v-model="options"
    :game="game"
    :players="seats"
    :names="seated && !next.tooMany ? next.players : null"
    :suggested="suggested"
    v-bind="forQuiz"
  >
    <template #deck>
      <DeckPicker
        v-if="room.role !== 'table'"
        :table="isQuiz ? undefined : { game, seats }"
        :people="seated ? next.usualSize : undefined"
      />
    </template>
    <template #packs>
      <p v-if="room.role === 'table'" class="hint">The staff choose which packs are in play.</p>
      <CategoryPacks v-else />
    </template>
  </component>
</template>
