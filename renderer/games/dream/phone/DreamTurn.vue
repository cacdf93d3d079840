<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '@shared/base/seats'
import type { Secret } from '@shared/games/dream/state'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import TurnEntry from '@renderer/table/phone/TurnEntry.vue'
import { namer } from '@renderer/ui/wording'
import { faceName, numbered } from '../../people/phone/match'
import PickOne from '../../people/phone/PickOne.vue'
import { wordOr } from '../word'
import { play, type DreamPhoneMatch } from './match'
import YourCards from './YourCards.vue'

/** What the table is waiting for from this seat. */
const props = defineProps<{ match: DreamPhoneMatch; seat: Seat; own: Secret }>()
const phase = computed(() => props.match.view.table.phase)
const dreamer = computed(() => namer(props.match.names)(props.match.view.table.dreamer))

const ballot = computed(() =>
  numbered(props.match.view.onShow).map((listed) =>
    listed.card === props.own.played ? { ...listed, tag: 'Yours', disabled: true } : listed,
  ),
)
</script>

<template>
  <PickOne
    v-if="phase.kind === 'voting'"
    :title="`Who is ${wordOr(phase.word, 'in the dream')}?`"
    :hint="`Vote for ${dreamer}’s card.`"
    :cards="ballot"
    verb="Vote for"
    @pick="play({ type: 'vote', seat, card: $event })"
  >
    <template #after><YourCards :own="own" /></template>
  </PickOne>
  <PhoneTask
    v-else-if="phase.kind === 'telling' && own.played !== null"
    :title="`Say one word about ${faceName(own.played)}`"
  >
    <TurnEntry
      label="The word, if you want it on show"
      action="That is my word"
      optional
      @enter="play({ type: 'say-word', word: $event || null })"
    />
    <YourCards :own="own" />
  </PhoneTask>
  <PickOne
    v-else
    :title="
      phase.kind === 'playing'
        ? `Who could pass for ${wordOr(phase.word, 'the word')}?`
        : 'You are the Dreamer'
    "
    :hint="phase.kind === 'playing' ? `${dreamer} is the Dreamer.` : 'Pick a card in secret.'"
    :cards="own.hand.map((card) => ({ card }))"
    verb="Play"
    @pick="play({ type: 'play-card', seat, card: $event })"
  />
</template>
