<script setup lang="ts">
import { computed } from 'vue'
import CardList from '@renderer/games/people/phone/CardList.vue'
import { usePhone } from '@renderer/link/phone/phone'
import { usePages } from '@renderer/table/phone/pages'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import { namer } from '@renderer/ui/wording'
import { choiceName, questionOf, quotationOf } from '../wording'

const phone = usePhone()
const pages = usePages()
const paper = computed(() => phone.views.ballot)
const nameOf = computed(() => namer(phone.views.match?.names ?? []))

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
  <PhoneTask v-if="paper" :title="questionOf(paper.poll, nameOf)" :hint="hint">
    <strong v-if="quotationOf(paper.poll)">{{ quotationOf(paper.poll) }}</strong>
    <div :class="paper.poll.about === 'first' ? 'stack' : 'pair'">
      <button
        v-for="(choice, place) in paper.choices"
        :key="choice"
        type="button"
        :class="{ primary: place === paper.chosen }"
        :aria-pressed="place === paper.chosen"
        @click="vote(paper.id, place)"
      >
        {{ choiceName(choice, nameOf) }}
      </button>
    </div>
    <CardList
      v-if="paper.poll.about !== 'first'"
      :cards="paper.poll.cards.map((card) => ({ card }))"
    />
    <template v-if="phone.views.match?.seat === null" #actions>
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
