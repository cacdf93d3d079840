<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import type { Secret } from '@shared/games/secret-friend/state'
import NextButton from '@renderer/table/panel/NextButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { namer } from '@renderer/ui/wording'
import ChoiceButtons from '../ChoiceButtons.vue'
import { cardChoices } from '../people/choices'
import OnTheirPhone from '../people/OnTheirPhone.vue'
import PeoplePanel from '../people/PeoplePanel.vue'
import PlayerPrompt from '../people/PlayerPrompt.vue'
import { useReveal } from '../people/reveal'
import WordsField from '../people/WordsField.vue'
import PersonCard from '../people/PersonCard.vue'
import SecretCover from '@renderer/table/panel/SecretCover.vue'
import SecretPicker from '../people/SecretPicker.vue'
import { numberOf, play, type SecretFriendMatch } from './match'
import { revealSteps } from './reveal'

const props = defineProps<{ match: SecretFriendMatch }>()
const table = computed(() => props.match.view.table)
const phase = computed(() => table.value.phase)
const { stage } = useReveal(() => props.match, revealSteps)
const nameOf = computed(() => namer(props.match.names))
const keeper = computed(() => nameOf.value(table.value.keeper))
</script>

<template>
  <PeoplePanel :match="match" :revealing="stage !== null" :timed="phase.kind === 'suspense'">
    <PlayerPrompt v-if="phase.kind === 'picking'" :player="match.names[table.keeper]">
      {{ keeper }} is the Keeper, and picks a friend in secret.
    </PlayerPrompt>
    <h2 v-else-if="phase.kind === 'suspense'" class="prompt">Is the friend still here?</h2>

    <template v-else-if="phase.kind !== 'revealed'">
      <template v-if="phase.kind === 'asking'">
        <PlayerPrompt :player="match.names[phase.asker]"
          >{{ nameOf(phase.asker) }} asks. What does {{ keeper }} answer?</PlayerPrompt
        >
        <OnTheirPhone :seats="[table.keeper]" />
        <KeyButton hotkey="X" @press="play({ type: 'reject' })">
          The cards answer that: ask another
        </KeyButton>
      </template>
      <template v-else>
        <h2 class="prompt">“{{ phase.yes ? 'Yes' : 'No' }}.” Mark who goes.</h2>
        <ChoiceButtons
          :choices="
            cardChoices(table.board, phase.batch).filter(({ value }) => table.left.includes(value))
          "
          @pick="play({ type: 'mark', card: $event, out: !phase.batch.includes($event) })"
        />
      </template>

      <WordsField
        name="The question"
        action="Type it up"
        :text="phase.text"
        :word="(text) => play({ type: 'word-question', text })"
      >
        <SecretCover
          v-slot="{ secret }"
          :match="match"
          :seat="table.keeper"
          :who="keeper"
          task="Look at your secret friend"
          hotkey="L"
          label="Look again"
          :until="phase.kind"
        >
          <div class="friend">
            <PersonCard
              :card="(secret as Secret).friend"
              :number="numberOf(table, (secret as Secret).friend)"
              tone="lit"
            />
          </div> </SecretCover
      ></WordsField>
    </template>

    <template #next>
      <SecretCover
        v-if="phase.kind === 'picking'"
        :match="match"
        :seat="table.keeper"
        :who="keeper"
        task="Pick your secret friend"
        latch
      >
        <SecretPicker
          :board="table.board"
          role="my secret friend"
          @pick="play({ type: 'pick', card: $event })"
        />
      </SecretCover>
      <div v-else-if="phase.kind === 'asking'" class="pairs">
        <KeyButton hotkey="A" primary large @press="play({ type: 'answer', yes: true })"
          >Yes</KeyButton
        >
        <KeyButton hotkey="N" primary large @press="play({ type: 'answer', yes: false })"
          >No</KeyButton
        >
      </div>
      <NextButton
        v-else-if="phase.kind === 'marking'"
        :quiet="phase.batch.length === 0"
        @step="play({ type: 'remove', cards: phase.batch })"
      >
        {{
          phase.batch.length > 0
            ? `Remove ${counted(phase.batch.length, 'card')}`
            : 'Mark a card first'
        }}
      </NextButton>
      <NextButton v-else-if="phase.kind === 'suspense'" @step="play({ type: 'reveal' })">
        Reveal now
      </NextButton>
    </template>
  </PeoplePanel>
</template>

<style scoped>
.friend {
  flex: 1;
  width: min(100%, 90vh);
  min-height: 0;
  margin-inline: auto;
}
</style>
