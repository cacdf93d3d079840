<script setup lang="ts">
import { computed, ref } from 'vue'
import { disputeChoices, MOST_HANDS, type OpenVote } from '@shared/protocol/decisions'
import { choiceName, turnout } from '@renderer/features/polls/wording'
import { send } from '@renderer/link/commands'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { namer } from '@renderer/ui/wording'
import { voteLines } from './wording'

const props = defineProps<{ vote: OpenVote }>()

const choices = computed(() =>
  disputeChoices(props.vote.dispute).map((choice) =>
    choiceName(choice, namer(props.vote.dispute.names)),
  ),
)
/** A field that is left empty has no hands. */
const typed = ref<(number | '')[]>([])

function count(): void {
  const hands = choices.value.map((_, place) => typed.value[place] || 0)
  void send('decision.count', { ballotId: props.vote.ballotId, hands })
}
</script>

<template>
  <p class="question">{{ voteLines(vote).subject }}</p>
  <p role="status">
    <template v-if="vote.voters > 0">
      By phone, {{ turnout(vote) }}. Add the hands of anybody without one.
    </template>
    <template v-else>Nobody who can vote has a phone. Ask for a show of hands.</template>
  </p>
  <div class="row">
    <label v-for="(choice, place) in choices" :key="place" class="row">
      <span class="clipped">{{ choice }}</span>
      <input
        v-model.number="typed[place]"
        type="number"
        inputmode="numeric"
        min="0"
        :max="MOST_HANDS"
        placeholder="0"
        :aria-label="`Hands for ${choice}`"
        @keydown.enter="count"
      />
    </label>
  </div>
  <div class="row">
    <KeyButton hotkey="V" @press="count">Show the count</KeyButton>
    <KeyButton class="minor" @press="send('decision.call-off', { ballotId: vote.ballotId })">
      Call it off
    </KeyButton>
  </div>
</template>

<style scoped>
.question {
  font-weight: 700;
  overflow-wrap: anywhere;
}

label {
  max-width: 100%;
  margin-inline-end: 0.6rem;
}

input {
  width: 4.5rem;
}
</style>
