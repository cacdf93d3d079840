<script setup lang="ts">
import { computed } from 'vue'
import { MAX_TEXT_LENGTH } from '@shared/base/text'
import type { GuestList } from '@shared/games/luncheon/state'
import type { CardId } from '@shared/games/people/cards'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import { useTurnDraft } from '@renderer/table/phone/match-draft'
import CardList from '../../people/phone/CardList.vue'
import { numbered } from '../../people/phone/match'
import SecretTask from '../../people/phone/SecretTask.vue'
import GuestsTask from './GuestsTask.vue'
import IdeasTask from './IdeasTask.vue'
import { play, type LuncheonPhoneMatch } from './match'

/** The draft is kept outside the cover, so that hiding in a hurry loses nothing. */
const props = defineProps<{ match: LuncheonPhoneMatch }>()
const rule = useTurnDraft('rule', () => '')
const guests = useTurnDraft<CardId[]>('guests', () => [])
const step = useTurnDraft<'typing' | 'ideas' | 'picking'>('step', () => 'typing')
const board = computed(() => props.match.view.table.board)

function take(idea: GuestList): void {
  rule.value = idea.rule
  guests.value = idea.guests
  step.value = 'picking'
}
</script>

<template>
  <SecretTask
    v-slot="{ hide }"
    title="You are the Luncheoneer"
    hint="Think of a rule that splits these ten. Keep your screen to yourself."
    action="Set my secret rule"
    :cards="numbered(board)"
  >
    <IdeasTask v-if="step === 'ideas'" :board="board" @take="take" @back="step = 'typing'" />
    <GuestsTask
      v-else-if="step === 'picking'"
      v-model="guests"
      :match="match"
      :rule="rule"
      action="Lock it in"
      @send="play({ type: 'lock-in', rule, guests })"
    >
      <div class="pair">
        <button type="button" @click="step = 'typing'">Reword</button>
        <button type="button" @click="hide">Hide</button>
      </div>
    </GuestsTask>
    <PhoneTask v-else title="What is your rule?">
      <form class="stack" @submit.prevent="step = 'picking'">
        <input
          v-model="rule"
          aria-label="Your rule"
          placeholder="Works outdoors"
          dir="auto"
          autocomplete="off"
          :maxlength="MAX_TEXT_LENGTH"
        />
        <button class="primary" :disabled="!rule.trim()">Pick who fits it</button>
      </form>
      <div class="pair">
        <button type="button" @click="step = 'ideas'">Ideas</button>
        <button type="button" @click="hide">Hide</button>
      </div>
      <CardList :cards="numbered(board)" />
    </PhoneTask>
  </SecretTask>
</template>
