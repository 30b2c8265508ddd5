"""Names that other headers have taken, and that the C++ header must therefore work around."""

from __future__ import annotations

import re

# Keywords, and the types, macros and short function names of the C library's headers.
_GLOBALS = """
    BUFSIZ EOF FILE NULL WEOF abort abs alignas alignof alloca and and_eq asctime asm assert atexit
    atof atoi atol atoll auto bitand bitor bool break bsearch btowc calloc case catch char char16_t
    char32_t char8_t class clock clock_t clone co_await co_return co_yield compl concept const
    const_cast consteval constexpr constinit continue ctermid ctime cuserid decltype default delete
    div div_t do double dynamic_cast dysize else enum errno exit exp explicit export extern false
    fclose fdopen feof ferror fflush fgetc fgetpos fgets fgetwc fgetws fileno float fopen for fpos_t
    fputc fputs fputwc fputws fread free freopen friend fseek fseeko fsetpos ftell ftello fwide
    fwrite getc getchar getcpu getdate getenv getline getpt getw getwc gmtime goto grantpt id_t if
    index inline int isalnum isalpha isascii isblank iscntrl isctype isdigit isgraph islower isprint
    ispunct isspace isupper key_t labs lconv ldiv ldiv_t link linux llabs lldiv lldiv_t locale_t log
    long main malloc max_align_t mblen mbrlen mbrtowc mbsinit mbstate_t mbtowc mkdtemp mkstemp
    mktemp mktime mode_t mutable namespace new noexcept not not_eq nullptr nullptr_t obstack off_t
    operator or or_eq pclose perror pid_t popen printf private protected pselect ptrdiff_t ptsname
    public putc putchar putenv puts putw putwc qsort rand random read realloc register
    reinterpret_cast remove rename requires return rewind rpmatch scanf select setbuf setenv setns
    setvbuf short signal signed size_t sizeof ssize_t static static_assert static_cast std struct
    switch sync system template this thread_local throw time true try typedef typeid typename union
    unix unsigned using va_list virtual void volatile wchar_t while write xor xor_eq
"""
_SIZED_INTEGER = re.compile(r"u?int((_least|_fast)?(8|16|32|64)|max|ptr)_t")

# The CamelCase macros of X11's X.h, Xlib.h and Xutil.h. Those of windows.h only rename one
# identifier to another, which does no harm.
_X11 = """
    Above AllHints AllPlanes AllTemporary AllValues AllocAll AllocNone AllowExposures AlreadyGrabbed
    Always AnyButton AnyKey AnyModifier AnyPropertyType ArcChord ArcPieSlice AsyncBoth AsyncKeyboard
    AsyncPointer AutoRepeatModeDefault AutoRepeatModeOff AutoRepeatModeOn BadAccess BadAlloc BadAtom
    BadColor BadCursor BadDrawable BadFont BadGC BadIDChoice BadImplementation BadLength BadMatch
    BadName BadPixmap BadRequest BadValue BadWindow Below BitmapFileInvalid BitmapNoMemory
    BitmapOpenFailed BitmapSuccess Bool BottomIf Button1 Button1Mask Button1MotionMask Button2
    Button2Mask Button2MotionMask Button3 Button3Mask Button3MotionMask Button4 Button4Mask
    Button4MotionMask Button5 Button5Mask Button5MotionMask ButtonMotionMask ButtonPress
    ButtonPressMask ButtonRelease ButtonReleaseMask CWBackPixel CWBackPixmap CWBackingPixel
    CWBackingPlanes CWBackingStore CWBitGravity CWBorderPixel CWBorderPixmap CWBorderWidth
    CWColormap CWCursor CWDontPropagate CWEventMask CWHeight CWOverrideRedirect CWSaveUnder
    CWSibling CWStackMode CWWidth CWWinGravity CapButt CapNotLast CapProjecting CapRound
    CenterGravity CirculateNotify CirculateRequest ClientMessage ClipByChildren ColormapChangeMask
    ColormapInstalled ColormapNotify ColormapUninstalled Complex ConfigureNotify ConfigureRequest
    ControlMapIndex ControlMask Convex CoordModeOrigin CoordModePrevious CopyFromParent CreateNotify
    CurrentTime CursorShape DefaultBlanking DefaultExposures DestroyAll DestroyNotify DirectColor
    DisableAccess DisableScreenInterval DisableScreenSaver DoBlue DoGreen DoRed DontAllowExposures
    DontCareState DontPreferBlanking EastGravity EnableAccess EnterNotify EnterWindowMask
    EvenOddRule Expose ExposureMask False FamilyChaos FamilyDECnet FamilyInternet FamilyInternet6
    FamilyServerInterpreted FillOpaqueStippled FillSolid FillStippled FillTiled FirstExtensionError
    FocusChangeMask FocusIn FocusOut FontChange FontLeftToRight FontRightToLeft ForgetGravity
    GCArcMode GCBackground GCCapStyle GCClipMask GCClipXOrigin GCClipYOrigin GCDashList GCDashOffset
    GCFillRule GCFillStyle GCFont GCForeground GCFunction GCGraphicsExposures GCJoinStyle GCLastBit
    GCLineStyle GCLineWidth GCPlaneMask GCStipple GCSubwindowMode GCTile GCTileStipXOrigin
    GCTileStipYOrigin GXand GXandInverted GXandReverse GXclear GXcopy GXcopyInverted GXequiv
    GXinvert GXnand GXnoop GXnor GXor GXorInverted GXorReverse GXset GXxor GenericEvent GrabFrozen
    GrabInvalidTime GrabModeAsync GrabModeSync GrabNotViewable GrabSuccess GraphicsExpose
    GravityNotify GrayScale HeightValue HostDelete HostInsert IconMaskHint IconPixmapHint
    IconPositionHint IconWindowHint IconicState InactiveState IncludeInferiors InputFocus InputHint
    InputOnly InputOutput IsUnmapped IsUnviewable IsViewable JoinBevel JoinMiter JoinRound
    KBAutoRepeatMode KBBellDuration KBBellPercent KBBellPitch KBKey KBKeyClickPercent KBLed
    KBLedMode KeyPress KeyPressMask KeyRelease KeyReleaseMask KeymapNotify KeymapStateMask LASTEvent
    LSBFirst LastExtensionError LeaveNotify LeaveWindowMask LedModeOff LedModeOn LineDoubleDash
    LineOnOffDash LineSolid LockMapIndex LockMask LowerHighest MSBFirst MapNotify MapRequest
    MappingBusy MappingFailed MappingKeyboard MappingModifier MappingNotify MappingPointer
    MappingSuccess Mod1MapIndex Mod1Mask Mod2MapIndex Mod2Mask Mod3MapIndex Mod3Mask Mod4MapIndex
    Mod4Mask Mod5MapIndex Mod5Mask MotionNotify NeedFunctionPrototypes NeedNestedPrototypes
    NeedVarargsPrototypes NeedWidePrototypes NoEventMask NoExpose NoSymbol NoValue Nonconvex None
    NormalState NorthEastGravity NorthGravity NorthWestGravity NotUseful NotifyAncestor
    NotifyDetailNone NotifyGrab NotifyHint NotifyInferior NotifyNonlinear NotifyNonlinearVirtual
    NotifyNormal NotifyPointer NotifyPointerRoot NotifyUngrab NotifyVirtual NotifyWhileGrabbed
    Opposite OwnerGrabButtonMask PAllHints PAspect PBaseSize PMaxSize PMinSize PPosition PResizeInc
    PSize PWinGravity ParentRelative PlaceOnBottom PlaceOnTop PointerMotionHintMask
    PointerMotionMask PointerRoot PointerWindow PreferBlanking PropModeAppend PropModePrepend
    PropModeReplace PropertyChangeMask PropertyDelete PropertyNewValue PropertyNotify PseudoColor
    QueuedAfterFlush QueuedAfterReading QueuedAlready RaiseLowest RectangleIn RectangleOut
    RectanglePart ReleaseByFreeingColormap ReparentNotify ReplayKeyboard ReplayPointer
    ResizeRedirectMask ResizeRequest RetainPermanent RetainTemporary RevertToNone RevertToParent
    RevertToPointerRoot ScreenSaverActive ScreenSaverReset SelectionClear SelectionNotify
    SelectionRequest SetModeDelete SetModeInsert ShiftMapIndex ShiftMask SouthEastGravity
    SouthGravity SouthWestGravity StateHint StaticColor StaticGravity StaticGray Status StippleShape
    StructureNotifyMask SubstructureNotifyMask SubstructureRedirectMask Success SyncBoth
    SyncKeyboard SyncPointer TileShape TopIf True TrueColor USPosition USSize UnmapGravity
    UnmapNotify Unsorted VisibilityChangeMask VisibilityFullyObscured VisibilityNotify
    VisibilityPartiallyObscured VisibilityUnobscured VisualAllMask VisualBitsPerRGBMask
    VisualBlueMaskMask VisualClassMask VisualColormapSizeMask VisualDepthMask VisualGreenMaskMask
    VisualIDMask VisualNoMask VisualRedMaskMask VisualScreenMask WestGravity WhenMapped WidthValue
    WindingRule WindowGroupHint WithdrawnState XBufferOverflow XConverterNotFound XIMHighlight
    XIMHotKeyStateOFF XIMHotKeyStateON XIMInitialState XIMPreeditArea XIMPreeditCallbacks
    XIMPreeditDisable XIMPreeditEnable XIMPreeditNone XIMPreeditNothing XIMPreeditPosition
    XIMPreeditUnKnown XIMPreserveState XIMPrimary XIMReverse XIMSecondary XIMStatusArea
    XIMStatusCallbacks XIMStatusNone XIMStatusNothing XIMStringConversionBottomEdge
    XIMStringConversionBuffer XIMStringConversionChar XIMStringConversionConcealed
    XIMStringConversionLeftEdge XIMStringConversionLine XIMStringConversionRetrieval
    XIMStringConversionRightEdge XIMStringConversionSubstitution XIMStringConversionTopEdge
    XIMStringConversionWord XIMStringConversionWrapped XIMTertiary XIMUnderline XIMVisibleToBackword
    XIMVisibleToCenter XIMVisibleToForward XLocaleNotSupported XLookupBoth XLookupChars
    XLookupKeySym XLookupNone XNArea XNAreaNeeded XNBackground XNBackgroundPixmap XNBaseFontName
    XNClientWindow XNColormap XNContextualDrawing XNCursor XNDefaultString XNDestroyCallback
    XNDirectionalDependentDrawing XNFilterEvents XNFocusWindow XNFontInfo XNFontSet XNForeground
    XNGeometryCallback XNHotKey XNHotKeyState XNInputStyle XNLineSpace XNMissingCharSet
    XNOMAutomatic XNOrientation XNPreeditAttributes XNPreeditCaretCallback XNPreeditDoneCallback
    XNPreeditDrawCallback XNPreeditStartCallback XNPreeditState XNPreeditStateNotifyCallback
    XNQueryICValuesList XNQueryIMValuesList XNQueryInputStyle XNQueryOrientation XNR6PreeditCallback
    XNRequiredCharSet XNResetState XNResourceClass XNResourceName XNSeparatorofNestedList
    XNSpotLocation XNStatusAttributes XNStatusDoneCallback XNStatusDrawCallback
    XNStatusStartCallback XNStdColormap XNStringConversion XNStringConversionCallback XNVaNestedList
    XNVisiblePosition XNegative XNoMemory XUrgencyHint XValue XYBitmap XYPixmap
    XlibSpecificationRelease YNegative YSorted YValue YXBanded YXSorted ZPixmap ZoomState
"""
X11_MACROS = frozenset(_X11.split())


def namespace_for(prefix: str) -> str:
    """Give the prefix, with an underscore after it if it cannot name a namespace."""
    is_taken = prefix in _GLOBALS.split() or _SIZED_INTEGER.fullmatch(prefix)
    return f"{prefix}_" if is_taken else prefix
