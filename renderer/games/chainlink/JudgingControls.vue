<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Claim } from '@shared/games/chainlink/state'
import NextButton from '@renderer/table/panel/NextButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { namer } from '@renderer/ui/wording'
import PeoplePanel from '../people/PeoplePanel.vue'
import PlayerPrompt from '../people/PlayerPrompt.vue'
import WordsField from '../people/WordsField.vue'
import { play, type ChainlinkMatch } from './match'
import { claimedPeople, stakeOf } from './wording'

const props = defineProps<{ match: ChainlinkMatch; claim: Claim }>()
const table = computed(() => props.match.view.table)
const nameOf = computed(() => namer(props.match.names))

const words = useTemplateRef('words')
const typed = computed(() => words.value?.typed ?? null)
const stake = computed(() => stakeOf(table.value, props.claim, nameOf.value))
</script>

<template>
  <PeoplePanel :match="match">
    <PlayerPrompt :player="match.names[table.player]">
      Has {{ nameOf(table.player) }} linked {{ claimedPeople(table, claim) }}?
    </PlayerPrompt>
    <p v-if="claim.text && typed === null" class="prompt">
      “<bdi>{{ claim.text }}</bdi
      >”
    </p>
    <WordsField
      ref="words"
      name="The link"
      :action="claim.text ? 'Change the words' : 'Type the link'"
      :text="claim.text"
      :word="(text) => play({ type: 'word-link', text })"
    />
    <KeyButton hotkey="X" @press="play({ type: 'reject' })">Reject: no link</KeyButton>

    <template #next>
      <KeyButton
        v-if="typed !== null"
        hotkey="Ctrl Enter"
        :detail="stake"
        primary
        large
        @press="play({ type: 'accept' })"
      >
        Accept the link
      </KeyButton>
      <NextButton v-else :detail="stake" @step="play({ type: 'accept' })"
        >Accept the link</NextButton
      >
    </template>
  </PeoplePanel>
</template>
