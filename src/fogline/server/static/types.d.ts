// Generated from /api/openapi.json by `make format`. Do not edit it.

type paths = Record<string, never>;
type webhooks = Record<string, never>;
interface components {
    schemas: {
        InfoCard: {
            title: string;
            facts: components["schemas"]["Fact"][];
            notes: components["schemas"]["Note"][];
        };
        Fact: {
            label: string;
            value: string;
        };
        Note: {
            text: string;
            rule: string;
        };
        Action: {
            label: string;
            moves?: string[];
            focus?: string | null;
            refusal?: string;
            rule?: string;
            previews?: components["schemas"]["Preview"][];
            warning?: string;
            confirm?: boolean;
            drag?: boolean;
            origin?: [
                number,
                number
            ] | null;
            order?: string;
            primary?: boolean;
            pressed?: boolean | null;
        };
        Again: {
            seats: {
                [key: string]: string;
            };
            name?: string;
        };
        Agreed: {
            title: string;
            summary: string;
            minutes: number;
            options: {
                [key: string]: boolean | number | string;
            };
            places: {
                [key: string]: string[];
            };
            sides: string[];
            handicap: string;
            warnings: string[];
        };
        Aid: {
            phases: components["schemas"]["Phase"][];
            deeds: {
                [key: string]: string;
            };
            noun: string;
            traits: components["schemas"]["Setting"][];
            templates: {
                [key: string]: {
                    [key: string]: boolean | number | string;
                };
            };
            settings: components["schemas"]["Setting"][];
            sides_that_score: number;
            can_muster: boolean;
        };
        Asked: {
            inputs?: {
                [key: string]: boolean | number | string;
            };
            changed?: string;
        };
        AtStep: {
            step: string;
        };
        Bar: {
            label: string;
            share: number;
            percent: string;
            exact: string;
        };
        BattleAsked: {
            seed: number;
            points?: number | null;
            forces?: {
                [key: string]: components["schemas"]["ForcePick"];
            };
        };
        Bot: {
            name: string;
            label: string;
        };
        Branch: {
            seats: {
                [key: string]: string;
            };
            name?: string;
            at: number;
            seen_by?: string | null;
        };
        Briefed: {
            inputs: {
                [key: string]: boolean | number | string;
            };
            headline: string;
            modifiers: components["schemas"]["Modifier"][];
            charts: components["schemas"]["Chart"][];
            wanted: components["schemas"]["Wanted"] | null;
        };
        Chance: {
            move: number;
            line: number;
            heading: string;
            chances: {
                [key: string]: number;
            };
        };
        ChangeAsked: {
            file: string;
            grip: string;
            drag?: [
                number,
                number
            ] | null;
            values?: {
                [key: string]: boolean | number | string;
            } | null;
        };
        Chart: {
            name: string;
            label: string;
            rows: components["schemas"]["Row"][];
            mean: string | null;
        };
        ChatLine: {
            place: string | null;
            text: string;
        };
        Claim: {
            invite?: string | null;
            name?: string;
        };
        Claimed: {
            place: string;
            token: string;
            url: string;
        };
        Company: {
            place: string | null;
            players: components["schemas"]["Participant"][];
            orders: string[];
            chat: components["schemas"]["ChatLine"][];
            real_dice: boolean;
            from_record: boolean;
            address: string;
            is_delayed: boolean;
            damage: string[];
            begun: string[];
            chat_read: number;
            days_a_move: number;
            seconds_left: number | null;
            is_organiser: boolean;
            is_challenge: boolean;
            is_watchable: boolean;
            rematch: string | null;
            possible_orders: string[];
        };
        Cue: {
            actor?: string;
            target?: string;
            title?: string;
            needs?: string;
            effect?: string;
            hits?: number[];
            cards?: string[];
            routine?: boolean;
            afterwards?: boolean;
            again?: number[];
        };
        DeviceKeys: {
            p256dh: string;
            auth: string;
        };
        Die: {
            sides: number;
            labels?: string[];
            purpose?: string;
        };
        Draft: {
            text: string;
            mistakes: components["schemas"]["Mistake"][];
            warnings: components["schemas"]["Mistake"][];
            name: string;
            picture: string;
            box: [
                number,
                number,
                number,
                number
            ] | null;
            grips: components["schemas"]["Grip"][];
        };
        DraftAsked: {
            file?: string | null;
            scenario?: string | null;
            seed?: number | null;
        };
        Drawn: {
            step: string;
            heading: string;
            scores: {
                [key: string]: number;
            };
            titles: {
                [key: string]: string;
            };
            ground_key: string;
            scene: components["schemas"]["Scene"];
        };
        Entry: {
            procedure: string;
            title: string;
            measure: string;
            seat: string | null;
            rolls: number;
            rolled: number;
            expected: number;
            expected_exactly: string;
            full_deck: boolean;
            deviation: number;
        };
        Face: {
            die: components["schemas"]["Die"];
            face: number;
        };
        Field: {
            setting: components["schemas"]["Setting"];
            value: boolean | number | string;
        };
        Followed: {
            sitting: components["schemas"]["Sitting"];
            statuses: {
                [key: string]: components["schemas"]["Status"];
            };
            standing: string;
            progress: components["schemas"]["Progress"] | null;
        };
        Following: {
            sitting: components["schemas"]["Sitting"];
            step?: components["schemas"]["Step"] | null;
            changed?: [
                string,
                string
            ] | null;
        };
        ForcePick: {
            army?: string | null;
            units?: {
                [key: string]: number;
            } | null;
        };
        Gain: {
            seat: number;
            points: number;
            source: string;
            rule: string;
            reasons: components["schemas"]["Modifier"][];
        };
        Game: {
            id: string;
            title: string;
            designer: string;
            blurb: string;
            seats: string[];
            side_titles: string[];
            first_sides: string[];
            has_secrets: boolean;
            has_quick_battles: boolean;
            has_companion: boolean;
            uses_cards: boolean;
            introduction: string[];
            scenarios: components["schemas"]["ScenarioEntry"][];
            options: components["schemas"]["Setting"][];
            option_sets: {
                [key: string]: {
                    [key: string]: boolean | number | string;
                };
            };
            orders: components["schemas"]["OrderEntry"][];
            procedures: components["schemas"]["Procedure"][];
        };
        Generated: {
            file: string;
            picture: string;
            points: number;
            least_points: number;
            most_points: number;
            most_units: number;
            armies: {
                [key: string]: string;
            };
            forces: {
                [key: string]: components["schemas"]["Muster"];
            };
        };
        Gesture: {
            step: string;
            move?: string | null;
            moves?: (string | unknown)[];
            faces?: number[] | null;
        };
        Grip: {
            name: string;
            label: string;
            line: number | null;
            outline: [
                number,
                number
            ][];
            fields: components["schemas"]["Setting"][];
            is_hollow: boolean;
            corner_of: string;
        };
        Handover: {
            bot: string | null;
        };
        Health: {
            status: string;
        };
        Held: {
            id: string;
            tokens: string[];
        };
        Holdings: {
            matches: components["schemas"]["Held"][];
        };
        Invitation: {
            place: string;
            host_name: string;
            is_open: boolean;
        };
        KeyCard: {
            link: string;
            code: string;
        };
        Line: {
            rule: string;
            text: string;
            heading: string;
            last?: boolean;
            modifiers?: components["schemas"]["Modifier"][];
            dice?: components["schemas"]["Roll"][];
            cue?: components["schemas"]["Cue"] | null;
            gains?: components["schemas"]["Gain"][];
        };
        Listed: {
            id: string;
            summary: components["schemas"]["Summary"];
            places: string[];
            yours: boolean;
            players: components["schemas"]["Participant"][];
            is_damaged: boolean;
            since: number;
            deadline: number | null;
            unread: number;
            rematch: string | null;
        };
        Listing: {
            is_challenge: boolean;
            is_watchable: boolean;
        };
        Lobby: {
            challenges: components["schemas"]["Listed"][];
            games: components["schemas"]["Listed"][];
        };
        Luck: {
            account: components["schemas"]["Entry"][];
            strokes: components["schemas"]["LuckyRoll"][];
        };
        LuckyRoll: {
            move: number;
            line: number;
            heading: string;
            text: string;
            seat: string;
            measure: string;
            rolled: number;
            expected: number;
            odds: string;
            swing: number;
            roller: string;
        };
        Manual: {
            html: string;
            rules: components["schemas"]["Rule"][];
            sources: {
                [key: string]: string;
            };
        };
        Me: {
            name: string;
            games: components["schemas"]["Listed"][];
            address: string;
        };
        Mistake: {
            line: number | null;
            key: string;
            text: string;
        };
        Modifier: {
            amount: number;
            reason: string;
            rule: string;
        };
        Move: {
            id: number;
            code: string;
            text: string;
        };
        Muster: {
            army: string;
            points: number;
            units: {
                [key: string]: number;
            };
            troops: components["schemas"]["Troops"][];
        };
        Named: {
            name: string;
        };
        NamedMove: {
            code: string;
            text: string;
        };
        NewMatch: {
            scenario?: string | null;
            scenario_file?: string | null;
            options?: {
                [key: string]: boolean | number | string;
            } | null;
            game: string;
            seats: {
                [key: string]: string;
            };
            seed?: number | null;
            name?: string;
            real_dice?: boolean;
            days_a_move?: number;
            is_challenge?: boolean;
            is_watchable?: boolean;
        };
        Offer: {
            label: string;
            deed: string;
            picks: string[];
            given: {
                [key: string]: boolean | number | string;
            };
        };
        OrderEntry: {
            name: string;
            label: string;
            warning: string;
            against_bots: boolean;
        };
        Orders: {
            orders: string[];
        };
        OtherKey: {
            key: string;
        };
        Panel: {
            title: string;
            svg: string;
        };
        Participant: {
            place: string;
            name: string;
            bot: string | null;
            person: boolean;
            invited: boolean;
            wants_rematch: boolean;
            is_asked_for: boolean;
        };
        Phase: {
            title: string;
            text: string;
            rule: string;
            deeds: string[];
        };
        Piece: {
            id: string;
            side: number;
            name: string;
            values: {
                [key: string]: boolean | number | string;
            };
            marks: {
                [key: string]: {
                    [key: string]: boolean | number | string;
                };
            };
        };
        Place: {
            place: string;
            invite?: string | null;
        };
        Preview: {
            title: string;
            headline: string;
            rule: string;
            modifiers: components["schemas"]["Modifier"][];
            bars: components["schemas"]["Bar"][];
        };
        Problem: {
            error: string;
            rule?: string | null;
            sides?: number | null;
            wanted?: components["schemas"]["Wanted"] | null;
        };
        Procedure: {
            name: string;
            title: string;
            rule: string;
            about: string;
            caveat: string;
            has_dice: boolean;
            scores: boolean;
            presets: {
                [key: string]: {
                    [key: string]: boolean | number | string;
                };
            };
            inputs: components["schemas"]["Setting"][];
        };
        Progress: {
            question: string;
            choices: string[];
            fields: components["schemas"]["Field"][];
            notes: string[];
            wanted: components["schemas"]["Wanted"] | null;
            headline: string;
            modifiers: components["schemas"]["Modifier"][];
            rule: string;
            caveat: string;
            said: string[];
            faces: components["schemas"]["Face"][];
            offers: components["schemas"]["Offer"][];
            complaint: string;
            is_complete: boolean;
        };
        PushKey: {
            key: string;
        };
        Read: {
            lines: number;
        };
        Remark: {
            title: string;
            lines: string[];
            line: number;
            seen_by: string;
        };
        RematchOffer: {
            wanted?: boolean;
        };
        Review: {
            game: string;
            title: string;
            titles: {
                [key: string]: string;
            };
            winner: string | null;
            verdict: string;
            chances: components["schemas"]["Chance"][];
            luck: components["schemas"]["Luck"];
            turning_points: components["schemas"]["TurningPoint"][];
            decisions: number;
            decisions_examined: number;
            swings: components["schemas"]["Swing"][];
            reader: string;
        };
        Reviewed: {
            review: components["schemas"]["Review"];
            told: components["schemas"]["Told"];
            chart: string;
            diagrams: string[];
        };
        Roll: {
            sides: number;
            face: number;
        };
        RollAsked: {
            inputs?: {
                [key: string]: boolean | number | string;
            };
            faces?: number[] | null;
        };
        RollTold: {
            sentence: string;
            faces: components["schemas"]["Face"][];
        };
        Row: {
            exactly: components["schemas"]["Bar"];
            at_least: components["schemas"]["Bar"] | null;
        };
        Rule: {
            id: string;
            source: string;
            text: string;
            title: string;
        };
        Said: {
            text: string;
        };
        ScenarioEntry: {
            name: string;
            title: string;
            summary: string;
            minutes: number;
            handicap: string;
        };
        Scene: {
            box: [
                number,
                number,
                number,
                number
            ];
            backdrop: string;
            goal: string;
            ground: string;
            board: string;
            tray: components["schemas"]["Panel"] | null;
            tray_height: number;
            panels: components["schemas"]["Panel"][];
            facts: components["schemas"]["Fact"][];
            prompt: string;
            buttons: components["schemas"]["Action"][];
            actions: components["schemas"]["Action"][];
            previews: components["schemas"]["Preview"][];
            release: components["schemas"]["Action"] | null;
            helper: string;
            tips: components["schemas"]["Tip"][];
            interest: [
                number,
                number,
                number,
                number
            ] | null;
            scales: [
                number,
                number
            ];
            spots: {
                [key: string]: [
                    number,
                    number
                ];
            };
            standing: string[];
            bands: number[];
            carried: {
                [key: string]: string | null;
            };
        };
        ScoreLine: {
            title: string;
            points: [
                number,
                number
            ];
            turn: number;
            deed: string;
            given: {
                [key: string]: boolean | number | string;
            };
        };
        SeatView: {
            game: string;
            scenario: string;
            options: {
                [key: string]: boolean | number | string;
            };
            seat: string | null;
            side: string | null;
            step: string;
            to_act: string | null;
            place: string | null;
            yours: boolean;
            over: boolean;
            winner: string | null;
            can_undo: boolean;
            seeded: boolean;
            prompt: string;
            titles: {
                [key: string]: string;
            };
            scores: {
                [key: string]: number;
            };
            moves: components["schemas"]["Move"][];
            log: components["schemas"]["Line"][];
            log_length: number;
            undo_is_takeback: boolean;
            stand_ins: components["schemas"]["StandIn"][];
        };
        Setting: {
            name: string;
            default: boolean | number | string;
            label: string;
            help: string;
            choices: string[];
            low: number;
            high: number;
            group: string;
            rule: string;
            rare: boolean;
            lasting: boolean;
            unit: string;
            per_unit: number;
        };
        Sitting: {
            sides: [
                string,
                string
            ];
            turn: number;
            phase: number;
            options: {
                [key: string]: boolean | number | string;
            };
            conditions: {
                [key: string]: boolean | number | string;
            };
            pieces: components["schemas"]["Piece"][];
            lines: components["schemas"]["ScoreLine"][];
        };
        StandIn: {
            line: number;
            by: string;
            moves: number;
        };
        Started: {
            id: string;
            game: string;
            seats: {
                [key: string]: components["schemas"]["Ticket"];
            };
        };
        Status: {
            about: string;
            flags: string[];
            is_out: boolean;
            owes: components["schemas"]["Offer"][];
        };
        Step: {
            deed: string;
            picks?: string[];
            given?: {
                [key: string]: boolean | number | string;
            };
            faces?: number[] | null;
            is_final?: boolean;
            replaces?: number | null;
        };
        Subscription: {
            endpoint: string;
            keys?: components["schemas"]["DeviceKeys"] | null;
        };
        Summary: {
            game: string;
            title: string;
            scenario: string;
            heading: string;
            titles: {
                [key: string]: string;
            };
            place: string | null;
            over: boolean;
            winner: string | null;
            chat_lines: number;
        };
        Swing: {
            move: number;
            line: number;
            heading: string;
            seat: string;
            before: number;
            after: number;
            cause: "roll" | "decision" | "secret" | "unclear";
            by: string;
            text: string;
        };
        TermsAsked: {
            scenario?: string | null;
            scenario_file?: string | null;
            options?: {
                [key: string]: boolean | number | string;
            } | null;
        };
        Ticket: {
            url: string;
            token?: string | null;
        };
        Tip: {
            rule: string;
            text: string;
        };
        Told: {
            on_chances: string;
            swings: components["schemas"]["Remark"][];
            turning_points: components["schemas"]["Remark"][];
            on_decisions: string;
            strokes: components["schemas"]["Remark"][];
            account: string[][];
            on_luck: string;
        };
        Trial: {
            won: number;
            drawn: number;
            lost: number;
            games: number;
            share: number;
            low: number;
            high: number;
        };
        TrialAsked: {
            file: string;
            won?: number;
            drawn?: number;
            lost?: number;
        };
        Troops: {
            name: string;
            title: string;
            points: number;
            most: number;
            least: number;
            about: string;
            unique: boolean;
        };
        TurningPoint: {
            move: number;
            line: number;
            heading: string;
            seat: string;
            played: components["schemas"]["NamedMove"];
            better: components["schemas"]["NamedMove"];
            loss: number;
            error: number;
            worlds: number;
            sequel: number;
        };
        Upload: {
            file: string;
            seats?: {
                [key: string]: string;
            } | null;
        };
        Visit: {
            matches?: (components["schemas"]["Held"] | unknown)[];
            name?: string | null;
            only?: string | null;
        };
        Wanted: {
            dice: components["schemas"]["Die"][];
            instruction: string;
            whose: string;
            what: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
type $defs = Record<string, never>;
type operations = Record<string, never>;

type Action = components["schemas"]["Action"];
type Again = components["schemas"]["Again"];
type Agreed = components["schemas"]["Agreed"];
type Aid = components["schemas"]["Aid"];
type Asked = components["schemas"]["Asked"];
type AtStep = components["schemas"]["AtStep"];
type Bar = components["schemas"]["Bar"];
type BattleAsked = components["schemas"]["BattleAsked"];
type Bot = components["schemas"]["Bot"];
type Branch = components["schemas"]["Branch"];
type Briefed = components["schemas"]["Briefed"];
type Chance = components["schemas"]["Chance"];
type ChangeAsked = components["schemas"]["ChangeAsked"];
type Chart = components["schemas"]["Chart"];
type ChatLine = components["schemas"]["ChatLine"];
type Claim = components["schemas"]["Claim"];
type Claimed = components["schemas"]["Claimed"];
type Company = components["schemas"]["Company"];
type Cue = components["schemas"]["Cue"];
type DeviceKeys = components["schemas"]["DeviceKeys"];
type Die = components["schemas"]["Die"];
type Draft = components["schemas"]["Draft"];
type DraftAsked = components["schemas"]["DraftAsked"];
type Drawn = components["schemas"]["Drawn"];
type Entry = components["schemas"]["Entry"];
type Face = components["schemas"]["Face"];
type Fact = components["schemas"]["Fact"];
type Field = components["schemas"]["Field"];
type Followed = components["schemas"]["Followed"];
type Following = components["schemas"]["Following"];
type ForcePick = components["schemas"]["ForcePick"];
type Gain = components["schemas"]["Gain"];
type Game = components["schemas"]["Game"];
type Generated = components["schemas"]["Generated"];
type Gesture = components["schemas"]["Gesture"];
type Grip = components["schemas"]["Grip"];
type Handover = components["schemas"]["Handover"];
type Health = components["schemas"]["Health"];
type Held = components["schemas"]["Held"];
type Holdings = components["schemas"]["Holdings"];
type InfoCard = components["schemas"]["InfoCard"];
type Invitation = components["schemas"]["Invitation"];
type KeyCard = components["schemas"]["KeyCard"];
type Line = components["schemas"]["Line"];
type Listed = components["schemas"]["Listed"];
type Listing = components["schemas"]["Listing"];
type Lobby = components["schemas"]["Lobby"];
type Luck = components["schemas"]["Luck"];
type LuckyRoll = components["schemas"]["LuckyRoll"];
type Manual = components["schemas"]["Manual"];
type Me = components["schemas"]["Me"];
type Mistake = components["schemas"]["Mistake"];
type Modifier = components["schemas"]["Modifier"];
type Move = components["schemas"]["Move"];
type Muster = components["schemas"]["Muster"];
type Named = components["schemas"]["Named"];
type NamedMove = components["schemas"]["NamedMove"];
type NewMatch = components["schemas"]["NewMatch"];
type Note = components["schemas"]["Note"];
type Offer = components["schemas"]["Offer"];
type OrderEntry = components["schemas"]["OrderEntry"];
type Orders = components["schemas"]["Orders"];
type OtherKey = components["schemas"]["OtherKey"];
type Panel = components["schemas"]["Panel"];
type Participant = components["schemas"]["Participant"];
type Phase = components["schemas"]["Phase"];
type Piece = components["schemas"]["Piece"];
type Place = components["schemas"]["Place"];
type Preview = components["schemas"]["Preview"];
type Problem = components["schemas"]["Problem"];
type Procedure = components["schemas"]["Procedure"];
type Progress = components["schemas"]["Progress"];
type PushKey = components["schemas"]["PushKey"];
type Read = components["schemas"]["Read"];
type Remark = components["schemas"]["Remark"];
type RematchOffer = components["schemas"]["RematchOffer"];
type Review = components["schemas"]["Review"];
type Reviewed = components["schemas"]["Reviewed"];
type Roll = components["schemas"]["Roll"];
type RollAsked = components["schemas"]["RollAsked"];
type RollTold = components["schemas"]["RollTold"];
type Row = components["schemas"]["Row"];
type Rule = components["schemas"]["Rule"];
type Said = components["schemas"]["Said"];
type ScenarioEntry = components["schemas"]["ScenarioEntry"];
type Scene = components["schemas"]["Scene"];
type ScoreLine = components["schemas"]["ScoreLine"];
type SeatView = components["schemas"]["SeatView"];
type Setting = components["schemas"]["Setting"];
type Sitting = components["schemas"]["Sitting"];
type StandIn = components["schemas"]["StandIn"];
type Started = components["schemas"]["Started"];
type Status = components["schemas"]["Status"];
type Step = components["schemas"]["Step"];
type Subscription = components["schemas"]["Subscription"];
type Summary = components["schemas"]["Summary"];
type Swing = components["schemas"]["Swing"];
type TermsAsked = components["schemas"]["TermsAsked"];
type Ticket = components["schemas"]["Ticket"];
type Tip = components["schemas"]["Tip"];
type Told = components["schemas"]["Told"];
type Trial = components["schemas"]["Trial"];
type TrialAsked = components["schemas"]["TrialAsked"];
type Troops = components["schemas"]["Troops"];
type TurningPoint = components["schemas"]["TurningPoint"];
type Upload = components["schemas"]["Upload"];
type Visit = components["schemas"]["Visit"];
type Wanted = components["schemas"]["Wanted"];
