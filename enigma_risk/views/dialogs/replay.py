"""The replay window: a game's own canvas, over a row of transport controls."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from ...controllers.transport import Transport
from .dialog import Dialog


def present(dialog: Dialog, view: tk.Canvas, transport: Transport) -> None:
    em, replay = dialog.em, transport.replay
    height = dialog.master.winfo_height() * 3 // 4
    view.configure(width=height * 4 // 3, height=height)

    def dragged(value: str) -> None:
        if round(float(value)) != replay.position:
            transport.scrub(round(float(value)))

    slider = ttk.Scale(
        dialog.body,
        name="slider",
        from_=1,
        to=max(1, replay.length),
        command=dragged,
        takefocus=False,
    )
    slider.pack(side="bottom", fill="x", pady=(em // 2, 0))
    view.pack(fill="both", expand=True)

    controls = ttk.Frame(dialog.bar, name="controls")
    controls.grid(row=0, column=0, sticky="w")
    buttons = {}
    for key, label in {
        "Home": "|◀",
        "Left": "◀",
        " ": "",
        "Right": "▶",
        "End": "▶|",
        "Up": "",
    }.items():
        buttons[key] = ttk.Button(
            controls,
            text=label,
            width=3 if label else 6,
            takefocus=False,
            command=partial(transport.key, key),
        )
        buttons[key].pack(side="left", padx=(0, em // 4))
    counter = ttk.Label(controls)
    counter.pack(side="left", padx=em // 2)

    def follow(_: object = None) -> None:
        slider.configure(value=replay.position)
        buttons[" "].configure(text="Pause" if transport.playing else "Play")
        buttons["Up"].configure(text=transport.speed)
        counter.configure(text=f"Move {replay.position:,} of {replay.length:,}")

    follow()
    transport.observe(follow)
    slider.bind("<Destroy>", lambda _: transport.stop())
    view.bind("<Escape>", lambda _: None)  # past the game, to the dialog
    dialog.resizable(True, True)
    dialog.present({"Close": None}, focus=view)
