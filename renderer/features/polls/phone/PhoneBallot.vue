<script setup lang="ts">
import { computed } from 'vue'
import { disputeQuestion } from '@renderer/features/decisions/wording'
import CardList from '@renderer/games/people/phone/CardList.vue'
import { usePhone } from '@renderer/link/phone/phone'
import { usePages } from '@renderer/table/phone/pages'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import { namer, quoted } from '@renderer/ui/wording'
import { choiceName, questionOf, quotationOf } from '../wording'

const phone = usePhone()
const pages = usePages()
const paper = computed(() => phone.views.ballot)

/** A dealt match's poll and any other game's dispute, in one shape. */
const asked = computed(() => {
  if (!paper.value) return null
  if ('dispute' in paper.value) {
    const { dispute } = paper.value
    const quotation = dispute.text && quoted(dispute.text)
    return { title: disputeQuestion(dispute), quotation, nameOf: namer(dispute.names), cards: null }
  }
  const { poll } = paper.value
  const nameOf = namer(phone.views.match?.names ?? [])
  const cards = poll.about === 'first' ? null : poll.cards
  return { title: questionOf(poll, nameOf), quotation: quotationOf(poll), nameOf, cards }
})

const hint = computed(() => {
  const { choices = [], chosen = null } = paper.value ?? {}
  const choice = chosen === null ? undefined : choices[chosen]
  return choice === undefined
    ? 'The host is asking the room. Only the count is shown.'
    : 'Your vote is in. You can change it until the count.'
})

function vote(ballotId: string, choice: number): void {
  void phone.act(() => phone.request('vote', { ballotId, choice }))
}
</script>

<template>
  <PhoneTask v-if="paper && asked" :title="asked.title" :hint="hint">
    <strong v-if="asked.quotation">{{ asked.quotation }}</strong>
    <div :class="paper.choices.includes('allow') ? 'pair' : 'stack'">
      <button
        v-for="(choice, place) in paper.choices"
        :key="choice"
        type="button"
        :class="{ primary: place === paper.chosen }"
        :aria-pressed="place === paper.chosen"
        @click="vote(paper.id, place)"
      >
        {{ choiceName(choice, asked.nameOf) }}
      </button>
    </div>
    <CardList v-if="asked.cards" :cards="asked.cards.map((card) => ({ card }))" />
    <template v-if="'dispute' in paper || phone.views.match?.seat === null" #actions>
      <button type="button" @click="pages.skipVote">Not now</button>
    </template>
  </PhoneTask>
</template>

<style scoped>
strong {
  overflow-wrap: anywhere;
}

button {
  min-height: 56px;
  font-size: 1.1rem;
}
</style>
