<?xml version='1.0' encoding='UTF-8'?>
<hotspot_log version='160 1' process='16609' time_ms='1799471734518'>
<vm_version>
<name>
OpenJDK 64-Bit Server VM
</name>
<release>
25.0.2-internal-adhoc.rattler.src
</release>
<info>
OpenJDK 64-Bit Server VM (25.0.2-internal-adhoc.rattler.src) for linux-amd64 JRE (25.0.2-internal-adhoc.rattler.src), built on 2026-08-28T13:48:55Z with gcc 15.3.0
</info>
</vm_version>
<vm_arguments>
<args>
-XX:+UnlockDiagnosticVMOptions -XX:+LogCompilation -XX:LogFile=log.xml -XX:+DebugNonSafepoints -XX:FlightRecorderOptions=repository=repository -XX:StartFlightRecording=filename=log.jfr,settings=none,+jdk.ExecutionSample#period=5ms,+jdk.Compilation#enabled=true,+jdk.CompilationFailure#enabled=true,+jdk.CompilerInlining#enabled=true,+jdk.CompilerPhase#enabled=true,+jdk.Deoptimization#enabled=true,+jdk.ExecutionSample#enabled=true,+jdk.JVMInformation#enabled=true </args>
<command>
Pathologies 1000000
</command>
<launcher>
SUN_STANDARD
</launcher>
</vm_arguments>
<tty>
<writer thread='16610'/>
<blob name='MethodHandlesAdapterBlob' total_size='4224'>
<sect index='1' capacity='4224' size='378' remaining='3846'/>
</blob>
<writer thread='16631'/>
<thread_logfile thread='16631' filename='/tmp/hs_c16631_pid16609.log'/>
<writer thread='16632'/>
<thread_logfile thread='16632' filename='/tmp/hs_c16632_pid16609.log'/>
<writer thread='16610'/>
<dependency_failed type='leaf_type' ctxk='java/util/HashMap' witness='java/util/LinkedHashMap' stamp='0.103'/>
<dependency_failed type='leaf_type' ctxk='java/util/HashMap' witness='java/util/LinkedHashMap' stamp='0.103'/>
<writer thread='16610'/>
<task_queued compile_id='100' method='java.util.HashMap$Node getValue ()Ljava/lang/Object;' bytes='5' count='128' iicount='128' level='1' stamp='0.106' comment='tiered' hot_count='128'/>
<writer thread='16632'/>
<nmethod compile_id='100' compiler='c1' level='1' entry='0x00007f82bc0cec80' size='440' address='0x00007f82bc0ceb88' relocation_offset='-1409580360' insts_offset='248' stub_offset='392' scopes_data_offset='-1409580384' scopes_pcs_offset='-1409580448' dependencies_offset='-1409580456' metadata_offset='-1409580320' method='java.util.HashMap$Node getValue ()Ljava/lang/Object;' bytes='5' count='184' iicount='184' stamp='0.108'/>
<writer thread='16610'/>
<task_queued compile_id='200' method='jdk.internal.util.ArraysSupport hashCodeOfUnsigned ([BIII)I' bytes='55' count='675' iicount='675' level='3' stamp='0.180' comment='tiered' hot_count='675'/>
<writer thread='16632'/>
<nmethod compile_id='200' compiler='c1' level='3' entry='0x00007f82b462bb00' size='880' address='0x00007f82b462ba08' relocation_offset='-1280501544' insts_offset='248' stub_offset='816' scopes_data_offset='-1280501656' scopes_pcs_offset='-1280501896' dependencies_offset='-1280501928' nul_chk_table_offset='-1280501920' metadata_offset='-1280501448' method='jdk.internal.util.ArraysSupport hashCodeOfUnsigned ([BIII)I' bytes='55' count='1175' iicount='1175' stamp='0.187'/>
<writer thread='16610'/>
<task_queued compile_id='300' method='jdk.internal.classfile.impl.AbstractDirectBuilder constantPool ()Ljdk/internal/classfile/impl/SplitConstantPool;' bytes='5' count='128' iicount='128' level='1' stamp='0.254' comment='tiered' hot_count='128'/>
<writer thread='16632'/>
<nmethod compile_id='300' compiler='c1' level='1' entry='0x00007f82bc0dbd00' size='440' address='0x00007f82bc0dbc08' relocation_offset='-1409054872' insts_offset='248' stub_offset='392' scopes_data_offset='-1409054736' scopes_pcs_offset='-1409054800' dependencies_offset='-1409054808' metadata_offset='-1409054832' method='jdk.internal.classfile.impl.AbstractDirectBuilder constantPool ()Ljdk/internal/classfile/impl/SplitConstantPool;' bytes='5' count='128' iicount='128' stamp='0.254'/>
<writer thread='16610'/>
<task_queued compile_id='400' method='java.lang.invoke.LambdaForm$BasicType basicType (C)Ljava/lang/invoke/LambdaForm$BasicType;' bytes='187' count='256' iicount='256' level='3' stamp='0.305' comment='tiered' hot_count='256'/>
<writer thread='16632'/>
<nmethod compile_id='400' compiler='c1' level='3' entry='0x00007f82b4661300' size='3560' address='0x00007f82b4661208' relocation_offset='-1280529416' insts_offset='248' stub_offset='3400' scopes_data_offset='-1280529840' scopes_pcs_offset='-1280530640' dependencies_offset='-1280530664' oops_offset='3544' metadata_offset='-1280529112' method='java.lang.invoke.LambdaForm$BasicType basicType (C)Ljava/lang/invoke/LambdaForm$BasicType;' bytes='187' count='256' iicount='256' stamp='0.306'/>
<writer thread='16610'/>
<task_queued compile_id='500' method='java.lang.String &lt;init&gt; (Ljava/nio/charset/Charset;[BII)V' bytes='852' count='640' iicount='640' level='3' stamp='0.368' comment='tiered' hot_count='640'/>
<writer thread='16632'/>
<nmethod compile_id='500' compiler='c1' level='3' entry='0x00007f82b4678000' size='8280' address='0x00007f82b4677f08' relocation_offset='-1280539048' insts_offset='248' stub_offset='7840' scopes_data_offset='-1280541256' scopes_pcs_offset='-1280544984' dependencies_offset='-1280545096' handler_table_offset='-1280545008' nul_chk_table_offset='-1280545080' metadata_offset='-1280538168' method='java.lang.String &lt;init&gt; (Ljava/nio/charset/Charset;[BII)V' bytes='852' count='640' iicount='640' stamp='0.371'/>
<writer thread='16610'/>
<task_queued compile_id='600' method='java.lang.Long longValue ()J' bytes='5' count='128' iicount='128' level='1' stamp='0.488' comment='tiered' hot_count='128'/>
<writer thread='16632'/>
<nmethod compile_id='600' compiler='c1' level='1' entry='0x00007f82bc0f0d80' size='440' address='0x00007f82bc0f0c88' relocation_offset='-1405733288' insts_offset='248' stub_offset='392' scopes_data_offset='-1405733312' scopes_pcs_offset='-1405733376' dependencies_offset='-1405733384' metadata_offset='-1405733248' method='java.lang.Long longValue ()J' bytes='5' count='7580' iicount='7580' stamp='0.494'/>
<writer thread='16610'/>
<task_queued compile_id='700' method='sun.reflect.generics.parser.SignatureParser parseClassTypeSignature ()Lsun/reflect/generics/tree/ClassTypeSignature;' bytes='95' count='256' iicount='256' level='3' stamp='0.561' comment='tiered' hot_count='256'/>
<writer thread='16632'/>
<nmethod compile_id='700' compiler='c1' level='3' entry='0x00007f82b46ac580' size='5768' address='0x00007f82b46ac488' relocation_offset='-1277585192' insts_offset='248' stub_offset='5520' scopes_data_offset='-1277586344' scopes_pcs_offset='-1277588440' dependencies_offset='-1277588568' nul_chk_table_offset='-1277588528' oops_offset='5752' metadata_offset='-1277584632' method='sun.reflect.generics.parser.SignatureParser parseClassTypeSignature ()Lsun/reflect/generics/tree/ClassTypeSignature;' bytes='95' count='268' iicount='268' stamp='0.568'/>
<writer thread='16610'/>
<task_queued compile_id='800' method='sun.invoke.util.Wrapper basicTypeChar (Ljava/lang/Class;)C' bytes='18' count='384' iicount='384' level='3' stamp='0.628' comment='tiered' hot_count='384'/>
<writer thread='16632'/>
<nmethod compile_id='800' compiler='c1' level='3' entry='0x00007f82b46cf600' size='936' address='0x00007f82b46cf508' relocation_offset='-1277445944' insts_offset='248' stub_offset='872' scopes_data_offset='-1277446040' scopes_pcs_offset='-1277446264' dependencies_offset='-1277446296' nul_chk_table_offset='-1277446288' metadata_offset='-1277445864' method='sun.invoke.util.Wrapper basicTypeChar (Ljava/lang/Class;)C' bytes='18' count='386' iicount='386' stamp='0.659'/>
<writer thread='16610'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/io/DataInput' x='java.io.DataInputStream readUnsignedShort ()I' x2='java/io/DataInput' x3='java.io.DataInput readUnsignedShort ()I' witness='java/io/DataInput' stamp='0.714'/>
<writer thread='16610'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/util/Queue' x='java.util.ArrayDeque add (Ljava/lang/Object;)Z' x2='java/util/Queue' x3='java.util.Queue add (Ljava/lang/Object;)Z' witness='java/util/Queue' stamp='0.729'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/util/Queue' x='java.util.ArrayDeque poll ()Ljava/lang/Object;' x2='java/util/Queue' x3='java.util.Queue poll ()Ljava/lang/Object;' witness='java/util/Queue' stamp='0.729'/>
<writer thread='16676'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/util/function/ToLongFunction' x='jdk.jfr.internal.TypeLibrary$$Lambda/0x0000000085029a78 applyAsLong (Ljava/lang/Object;)J' x2='java/util/function/ToLongFunction' x3='java.util.function.ToLongFunction applyAsLong (Ljava/lang/Object;)J' witness='java/util/function/ToLongFunction' stamp='0.730'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/util/function/ToLongFunction' x='jdk.jfr.internal.TypeLibrary$$Lambda/0x0000000085029a78 applyAsLong (Ljava/lang/Object;)J' x2='java/util/function/ToLongFunction' x3='java.util.function.ToLongFunction applyAsLong (Ljava/lang/Object;)J' witness='java/util/function/ToLongFunction' stamp='0.730'/>
<writer thread='16610'/>
<task_queued compile_id='900' method='jdk.jfr.internal.MetadataDescriptor$Element addAttribute (Ljava/lang/String;Ljava/lang/Object;)V' bytes='23' count='512' iicount='512' level='3' stamp='0.749' comment='tiered' hot_count='512'/>
<writer thread='16632'/>
<nmethod compile_id='900' compiler='c1' level='3' entry='0x00007f82b46ea300' size='1696' address='0x00007f82b46ea208' relocation_offset='-1277457368' insts_offset='248' stub_offset='1616' scopes_data_offset='-1277457616' scopes_pcs_offset='-1277458000' dependencies_offset='-1277458040' nul_chk_table_offset='-1277458024' metadata_offset='-1277457232' method='jdk.jfr.internal.MetadataDescriptor$Element addAttribute (Ljava/lang/String;Ljava/lang/Object;)V' bytes='23' count='1522' iicount='1522' stamp='0.750'/>
<writer thread='16631'/>
<make_not_entrant thread='16631' reason='not used' compile_id='900' compiler='c1' level='3' stamp='0.767'/>
<writer thread='16631'/>
<make_not_entrant thread='16631' reason='not used' compile_id='200' compiler='c1' level='3' stamp='0.779'/>
<writer thread='16610'/>
<task_queued compile_id='981' method='Pathologies$A getArea ()I' bytes='2' count='128' iicount='128' level='1' stamp='0.814' comment='tiered' hot_count='128'/>
<task_queued compile_id='982' method='Pathologies$B getArea ()I' bytes='2' count='128' iicount='128' level='1' stamp='0.814' comment='tiered' hot_count='128'/>
<task_queued compile_id='983' method='Pathologies$C getArea ()I' bytes='2' count='128' iicount='128' level='1' stamp='0.814' comment='tiered' hot_count='128'/>
<task_queued compile_id='984' method='Pathologies$D getArea ()I' bytes='2' count='128' iicount='128' level='1' stamp='0.814' comment='tiered' hot_count='128'/>
<task_queued compile_id='985' method='Pathologies selectBranch (II)I' bytes='212' count='512' iicount='512' level='3' stamp='0.814' comment='tiered' hot_count='512'/>
<writer thread='16610'/>
<task_queued compile_id='986' method='Pathologies computeBigCallee (I)I' bytes='426' count='640' iicount='640' level='3' stamp='0.819' comment='tiered' hot_count='640'/>
<writer thread='16632'/>
<nmethod compile_id='986' compiler='c1' level='3' entry='0x00007f82b46fba00' size='1120' address='0x00007f82b46fb908' relocation_offset='-1277442696' insts_offset='248' stub_offset='1064' scopes_data_offset='-1277442736' scopes_pcs_offset='-1277442800' dependencies_offset='-1277442808' oops_offset='1112' metadata_offset='-1277442648' method='Pathologies computeBigCallee (I)I' bytes='426' count='730' iicount='730' stamp='0.820'/>
<nmethod compile_id='985' compiler='c1' level='2' entry='0x00007f82b46fbe80' size='1624' address='0x00007f82b46fbd88' relocation_offset='-1277442520' insts_offset='248' stub_offset='1568' scopes_data_offset='-1277442800' scopes_pcs_offset='-1277443504' dependencies_offset='-1277443512' oops_offset='1616' metadata_offset='-1277442320' method='Pathologies selectBranch (II)I' bytes='212' count='7000' iicount='7000' stamp='0.820'/>
<nmethod compile_id='981' compiler='c1' level='1' entry='0x00007f82bc10e580' size='448' address='0x00007f82bc10e488' relocation_offset='-1405443848' insts_offset='248' stub_offset='392' scopes_data_offset='-1405443872' scopes_pcs_offset='-1405443920' dependencies_offset='-1405443928' oops_offset='440' metadata_offset='-1405443808' method='Pathologies$A getArea ()I' bytes='2' count='2000' iicount='2000' stamp='0.820'/>
<nmethod compile_id='982' compiler='c1' level='1' entry='0x00007f82bc10e880' size='448' address='0x00007f82bc10e788' relocation_offset='-1405444360' insts_offset='248' stub_offset='392' scopes_data_offset='-1405444384' scopes_pcs_offset='-1405444432' dependencies_offset='-1405444440' oops_offset='440' metadata_offset='-1405444320' method='Pathologies$B getArea ()I' bytes='2' count='2000' iicount='2000' stamp='0.820'/>
<nmethod compile_id='983' compiler='c1' level='1' entry='0x00007f82bc10eb80' size='448' address='0x00007f82bc10ea88' relocation_offset='-1405444872' insts_offset='248' stub_offset='392' scopes_data_offset='-1405444896' scopes_pcs_offset='-1405444944' dependencies_offset='-1405444952' oops_offset='440' metadata_offset='-1405444832' method='Pathologies$C getArea ()I' bytes='2' count='2000' iicount='2000' stamp='0.821'/>
<nmethod compile_id='984' compiler='c1' level='1' entry='0x00007f82bc10ee80' size='448' address='0x00007f82bc10ed88' relocation_offset='-1405445384' insts_offset='248' stub_offset='392' scopes_data_offset='-1405445408' scopes_pcs_offset='-1405445456' dependencies_offset='-1405445464' oops_offset='440' metadata_offset='-1405445344' method='Pathologies$D getArea ()I' bytes='2' count='2000' iicount='2000' stamp='0.821'/>
<writer thread='16610'/>
<task_queued compile_id='987' method='Pathologies selectBranch (II)I' bytes='212' count='8536' iicount='8536' stamp='0.828' comment='tiered' hot_count='8536'/>
<task_queued compile_id='988' method='Pathologies computeBigCallee (I)I' bytes='426' count='1536' iicount='1536' stamp='0.830' comment='tiered' hot_count='1536'/>
<writer thread='16631'/>
<nmethod compile_id='988' compiler='c2' level='4' entry='0x00007f82bc110280' size='1032' address='0x00007f82bc110188' relocation_offset='-1207211528' insts_offset='248' stub_offset='1000' scopes_data_offset='-1206683600' scopes_pcs_offset='-1206684288' dependencies_offset='-1206684296' oops_offset='1024' metadata_offset='-1207211504' method='Pathologies computeBigCallee (I)I' bytes='426' count='2600' iicount='2600' stamp='0.832'/>
<make_not_entrant thread='16631' reason='not used' compile_id='986' compiler='c1' level='3' stamp='0.832'/>
<nmethod compile_id='987' compiler='c2' level='4' entry='0x00007f82bc110700' size='392' address='0x00007f82bc110608' relocation_offset='-1207212456' insts_offset='248' stub_offset='360' scopes_data_offset='-1207212512' scopes_pcs_offset='-1207212624' dependencies_offset='-1207212632' oops_offset='384' metadata_offset='-1207212432' method='Pathologies selectBranch (II)I' bytes='212' count='26000' iicount='26000' stamp='0.832'/>
<make_not_entrant thread='16631' reason='not used' compile_id='985' compiler='c1' level='2' stamp='0.832'/>
<writer thread='16610'/>
<task_queued compile_id='989' compile_kind='osr' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='61' backedge_count='60416' iicount='61' osr_bci='10' level='3' stamp='0.846' comment='tiered' hot_count='60416'/>
<task_queued compile_id='990' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='61' backedge_count='60416' iicount='61' osr_bci='4' level='3' stamp='0.846' comment='tiered' hot_count='60416'/>
<writer thread='16632'/>
<nmethod compile_id='989' compile_kind='osr' compiler='c1' level='3' entry='0x00007f82b46fed00' size='1072' address='0x00007f82b46fec08' relocation_offset='-1277445544' insts_offset='248' stub_offset='1000' scopes_data_offset='-1277445704' scopes_pcs_offset='-1277446040' dependencies_offset='-1277446088' nul_chk_table_offset='-1277446080' oops_offset='1064' metadata_offset='-1277445456' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='63' backedge_count='62225' iicount='63' stamp='0.847'/>
<writer thread='16610'/>
<task_queued compile_id='991' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='64' backedge_count='63048' iicount='64' level='3' stamp='0.847' comment='tiered' hot_count='64'/>
<writer thread='16632'/>
<nmethod compile_id='990' compile_kind='osr' compiler='c1' level='3' entry='0x00007f82b46ff180' size='856' address='0x00007f82b46ff088' relocation_offset='-1277445816' insts_offset='248' stub_offset='784' scopes_data_offset='-1277445920' scopes_pcs_offset='-1277446144' dependencies_offset='-1277446152' oops_offset='848' metadata_offset='-1277445736' method='Pathologies runBranches (I)I' bytes='27' count='63' backedge_count='63000' iicount='63' stamp='0.847'/>
<writer thread='16610'/>
<task_queued compile_id='992' method='Pathologies runBranches (I)I' bytes='27' count='64' backedge_count='63024' iicount='64' level='3' stamp='0.847' comment='tiered' hot_count='64'/>
<writer thread='16632'/>
<nmethod compile_id='991' compiler='c1' level='3' entry='0x00007f82b46ff500' size='896' address='0x00007f82b46ff408' relocation_offset='-1277446024' insts_offset='248' stub_offset='824' scopes_data_offset='-1277446168' scopes_pcs_offset='-1277446440' dependencies_offset='-1277446472' nul_chk_table_offset='-1277446464' oops_offset='888' metadata_offset='-1277445944' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='65' backedge_count='65000' iicount='65' stamp='0.847'/>
<nmethod compile_id='992' compiler='c1' level='3' entry='0x00007f82b46ff900' size='744' address='0x00007f82b46ff808' relocation_offset='-1277446392' insts_offset='248' stub_offset='672' scopes_data_offset='-1277446480' scopes_pcs_offset='-1277446688' dependencies_offset='-1277446696' oops_offset='736' metadata_offset='-1277446320' method='Pathologies runBranches (I)I' bytes='27' count='65' backedge_count='65000' iicount='65' stamp='0.847'/>
<writer thread='16610'/>
<task_queued compile_id='993' compile_kind='osr' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='102' backedge_count='101960' iicount='102' osr_bci='10' stamp='0.860' comment='tiered' hot_count='101960'/>
<task_queued compile_id='994' method='Pathologies callBigCallee (I)I' bytes='25' count='103' backedge_count='10240' iicount='103' level='3' stamp='0.860' comment='tiered' hot_count='103'/>
<task_queued compile_id='995' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='103' backedge_count='102960' iicount='103' osr_bci='4' stamp='0.860' comment='tiered' hot_count='102960'/>
<writer thread='16631'/>
<nmethod compile_id='993' compile_kind='osr' compiler='c2' level='4' entry='0x00007f82bc110a00' size='664' address='0x00007f82bc110908' relocation_offset='-1207214168' insts_offset='248' stub_offset='632' scopes_data_offset='-1206684776' scopes_pcs_offset='-1206685080' dependencies_offset='-1206685128' handler_table_offset='-1206685104' nul_chk_table_offset='-1206685120' oops_offset='656' metadata_offset='-1207214120' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='107' backedge_count='107000' iicount='107' stamp='0.862'/>
<make_not_entrant thread='16631' reason='OSR invalidation of lower level' compile_id='989' compile_kind='osr' compiler='c1' level='3' stamp='0.862'/>
<nmethod compile_id='995' compile_kind='osr' compiler='c2' level='4' entry='0x00007f82bc110d00' size='656' address='0x00007f82bc110c08' relocation_offset='-1206683832' insts_offset='248' stub_offset='624' scopes_data_offset='-1206683920' scopes_pcs_offset='-1206684224' dependencies_offset='-1206684232' oops_offset='648' metadata_offset='-1206683800' method='Pathologies runBranches (I)I' bytes='27' count='106' backedge_count='106000' iicount='106' stamp='0.864'/>
<make_not_entrant thread='16631' reason='OSR invalidation of lower level' compile_id='990' compile_kind='osr' compiler='c1' level='3' stamp='0.864'/>
<writer thread='16632'/>
<nmethod compile_id='994' compiler='c1' level='3' entry='0x00007f82b46ffc00' size='720' address='0x00007f82b46ffb08' relocation_offset='-1277446472' insts_offset='248' stub_offset='648' scopes_data_offset='-1277446560' scopes_pcs_offset='-1277446768' dependencies_offset='-1277446776' oops_offset='712' metadata_offset='-1277446400' method='Pathologies callBigCallee (I)I' bytes='25' count='108' backedge_count='10800' iicount='108' stamp='0.864'/>
<writer thread='16610'/>
<task_queued compile_id='996' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='111' backedge_count='110152' iicount='111' stamp='0.864' comment='tiered' hot_count='111'/>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b46ff6fe' compile_id='991' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='111' backedge_count='110152' iicount='111'/>
</deoptimized>
<task_queued compile_id='997' method='Pathologies runBranches (I)I' bytes='27' count='112' backedge_count='111152' iicount='112' stamp='0.865' comment='tiered' hot_count='112'/>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b46ffa61' compile_id='992' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='112' backedge_count='111152' iicount='112'/>
</deoptimized>
<writer thread='16631'/>
<nmethod compile_id='996' compiler='c2' level='4' entry='0x00007f82bc111000' size='536' address='0x00007f82bc110f08' relocation_offset='-1206683992' insts_offset='248' stub_offset='504' scopes_data_offset='-1206684120' scopes_pcs_offset='-1206684360' dependencies_offset='-1206684408' handler_table_offset='-1206684384' nul_chk_table_offset='-1206684400' oops_offset='528' metadata_offset='-1206683960' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='119' backedge_count='118344' iicount='119' stamp='0.866'/>
<make_not_entrant thread='16631' reason='not used' compile_id='991' compiler='c1' level='3' stamp='0.866'/>
<writer thread='16610'/>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b46ff6fe' compile_id='991' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='119' backedge_count='118344' iicount='119'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b46ffa61' compile_id='992' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='120' backedge_count='119344' iicount='120'/>
</deoptimized>
<writer thread='16631'/>
<nmethod compile_id='997' compiler='c2' level='4' entry='0x00007f82bc111300' size='512' address='0x00007f82bc111208' relocation_offset='-1206684296' insts_offset='248' stub_offset='480' scopes_data_offset='-1206684368' scopes_pcs_offset='-1206684576' dependencies_offset='-1206684584' oops_offset='504' metadata_offset='-1206684272' method='Pathologies runBranches (I)I' bytes='27' count='127' backedge_count='127002' iicount='127' stamp='0.867'/>
<make_not_entrant thread='16631' reason='not used' compile_id='992' compiler='c1' level='3' stamp='0.867'/>
<writer thread='16610'/>
<task_queued compile_id='998' method='Pathologies callHuge (I)I' bytes='25' count='205' backedge_count='2048' iicount='205' level='3' stamp='0.886' comment='tiered' hot_count='205'/>
<writer thread='16632'/>
<nmethod compile_id='998' compiler='c1' level='3' entry='0x00007f82b46fff00' size='720' address='0x00007f82b46ffe08' relocation_offset='-1277446440' insts_offset='248' stub_offset='648' scopes_data_offset='-1277446528' scopes_pcs_offset='-1277446736' dependencies_offset='-1277446744' oops_offset='712' metadata_offset='-1277446368' method='Pathologies callHuge (I)I' bytes='25' count='205' backedge_count='2048' iicount='205' stamp='0.888'/>
<writer thread='16610'/>
<task_queued compile_id='999' compile_kind='osr' method='Pathologies callBigCallee (I)I' bytes='25' count='517' backedge_count='51660' iicount='517' osr_bci='2' stamp='0.951' comment='tiered' hot_count='51660'/>
<writer thread='16631'/>
<nmethod compile_id='999' compile_kind='osr' compiler='c2' level='4' entry='0x00007f82bc111600' size='488' address='0x00007f82bc111508' relocation_offset='-1206684520' insts_offset='248' stub_offset='440' scopes_data_offset='-1206684600' scopes_pcs_offset='-1206684776' dependencies_offset='-1206684808' handler_table_offset='-1206684800' oops_offset='480' metadata_offset='-1206684480' method='Pathologies callBigCallee (I)I' bytes='25' count='517' backedge_count='51660' iicount='517' stamp='0.954'/>
<writer thread='16610'/>
<task_queued compile_id='1000' method='Pathologies callBigCallee (I)I' bytes='25' count='517' backedge_count='51660' iicount='517' stamp='0.954' comment='tiered' hot_count='517'/>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b46ffd4a' compile_id='994' compiler='c1' level='3'>
<jvms bci='20' method='Pathologies callBigCallee (I)I' bytes='25' count='517' backedge_count='51660' iicount='517'/>
</deoptimized>
<writer thread='16631'/>
<nmethod compile_id='1000' compiler='c2' level='4' entry='0x00007f82bc111900' size='448' address='0x00007f82bc111808' relocation_offset='-1206684808' insts_offset='248' stub_offset='400' scopes_data_offset='-1206684888' scopes_pcs_offset='-1206685064' dependencies_offset='-1206685096' handler_table_offset='-1206685088' oops_offset='440' metadata_offset='-1206684776' method='Pathologies callBigCallee (I)I' bytes='25' count='529' backedge_count='52901' iicount='529' stamp='0.956'/>
<make_not_entrant thread='16631' reason='not used' compile_id='994' compiler='c1' level='3' stamp='0.956'/>
<writer thread='16610'/>
<uncommon_trap thread='16610' reason='predicate' action='maybe_recompile' debug_id='0' compile_id='997' compiler='c2' level='4' stamp='1.055'>
<jvms bci='8' method='Pathologies runBranches (I)I' bytes='27' count='127' backedge_count='127002' iicount='127'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='997' compiler='c2' level='4' stamp='1.055'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='987' compiler='c2' level='4' stamp='1.055'>
<jvms bci='1' method='Pathologies selectBranch (II)I' bytes='212' count='26000' iicount='26000'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='987' compiler='c2' level='4' stamp='1.055'/>
<task_queued compile_id='1001' method='Pathologies selectBranch (II)I' bytes='212' count='26040' iicount='26040' decompiles='1' unstable_if_traps='1' level='3' stamp='1.055' comment='tiered' hot_count='26040'/>
<writer thread='16632'/>
<nmethod compile_id='1001' compiler='c1' level='3' entry='0x00007f82b4700200' size='2312' address='0x00007f82b4700108' relocation_offset='-1277446936' insts_offset='248' stub_offset='2256' scopes_data_offset='-1277434816' scopes_pcs_offset='-1277435520' dependencies_offset='-1277435528' oops_offset='2304' metadata_offset='-1277446696' method='Pathologies selectBranch (II)I' bytes='212' count='26040' iicount='26040' decompiles='1' unstable_if_traps='1' stamp='1.056'/>
<writer thread='16610'/>
<task_queued compile_id='1002' method='Pathologies runBranches (I)I' bytes='27' count='127' backedge_count='127536' iicount='127' decompiles='1' predicate_traps='1' stamp='1.056' comment='tiered' hot_count='127'/>
<writer thread='16631'/>
<nmethod compile_id='1002' compiler='c2' level='4' entry='0x00007f82bc111c00' size='616' address='0x00007f82bc111b08' relocation_offset='-1206685000' insts_offset='248' stub_offset='584' scopes_data_offset='-1206685072' scopes_pcs_offset='-1206685392' dependencies_offset='-1206685400' oops_offset='608' metadata_offset='-1206684976' method='Pathologies runBranches (I)I' bytes='27' count='127' backedge_count='127536' iicount='127' decompiles='1' predicate_traps='1' stamp='1.059'/>
<writer thread='16610'/>
<uncommon_trap thread='16610' reason='profile_predicate' action='maybe_recompile' debug_id='0' compile_id='995' compile_kind='osr' compiler='c2' level='4' stamp='1.061'>
<jvms bci='4' method='Pathologies runBranches (I)I' bytes='27' count='127' backedge_count='127536' iicount='127' decompiles='1' predicate_traps='1'/>
</uncommon_trap>
<task_queued compile_id='1003' method='Pathologies callHuge (I)I' bytes='25' count='1844' backedge_count='18432' iicount='1844' stamp='1.247' comment='tiered' hot_count='1844'/>
<writer thread='16631'/>
<nmethod compile_id='1003' compiler='c2' level='4' entry='0x00007f82bc111f00' size='448' address='0x00007f82bc111e08' relocation_offset='-1206685304' insts_offset='248' stub_offset='400' scopes_data_offset='-1206685384' scopes_pcs_offset='-1206685560' dependencies_offset='-1206685592' handler_table_offset='-1206685584' oops_offset='440' metadata_offset='-1206685272' method='Pathologies callHuge (I)I' bytes='25' count='1849' backedge_count='18487' iicount='1849' stamp='1.248'/>
<make_not_entrant thread='16631' reason='not used' compile_id='998' compiler='c1' level='3' stamp='1.248'/>
<writer thread='16610'/>
<uncommon_trap thread='16610' reason='profile_predicate' action='maybe_recompile' debug_id='0' compile_id='1002' compiler='c2' level='4' count='1' stamp='1.283'>
<jvms bci='8' method='Pathologies runBranches (I)I' bytes='27' count='127' backedge_count='128002' iicount='127' decompiles='1' profile_predicate_traps='1' predicate_traps='1'/>
</uncommon_trap>
<uncommon_trap thread='16610' reason='profile_predicate' action='maybe_recompile' debug_id='0' compile_id='995' compile_kind='osr' compiler='c2' level='4' count='2' state='profile_predicate' stamp='1.283'>
<jvms bci='4' method='Pathologies runBranches (I)I' bytes='27' count='127' backedge_count='128560' iicount='127' decompiles='1' profile_predicate_traps='2' predicate_traps='1'/>
</uncommon_trap>
<uncommon_trap thread='16610' reason='profile_predicate' action='maybe_recompile' debug_id='0' compile_id='1002' compiler='c2' level='4' count='3' state='profile_predicate' stamp='1.283'>
<jvms bci='8' method='Pathologies runBranches (I)I' bytes='27' count='127' backedge_count='129002' iicount='127' decompiles='1' profile_predicate_traps='3' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1002' compiler='c2' level='4' stamp='1.283'/>
<task_queued compile_id='1004' method='Pathologies runBranches (I)I' bytes='27' count='127' backedge_count='129584' iicount='127' decompiles='2' profile_predicate_traps='4' predicate_traps='1' stamp='1.283' comment='tiered' hot_count='127'/>
<uncommon_trap thread='16610' reason='profile_predicate' action='maybe_recompile' debug_id='0' compile_id='995' compile_kind='osr' compiler='c2' level='4' count='4' state='profile_predicate' stamp='1.283'>
<jvms bci='4' method='Pathologies runBranches (I)I' bytes='27' count='127' backedge_count='129584' iicount='127' decompiles='2' profile_predicate_traps='4' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='995' compile_kind='osr' compiler='c2' level='4' stamp='1.283'/>
<writer thread='16631'/>
<nmethod compile_id='1004' compiler='c2' level='4' entry='0x00007f82bc112200' size='728' address='0x00007f82bc112108' relocation_offset='-1206685320' insts_offset='248' stub_offset='696' scopes_data_offset='-1206685424' scopes_pcs_offset='-1206685888' dependencies_offset='-1206685896' oops_offset='720' metadata_offset='-1206685296' method='Pathologies runBranches (I)I' bytes='27' count='129' backedge_count='132002' iicount='129' decompiles='3' profile_predicate_traps='5' predicate_traps='1' stamp='1.287'/>
<writer thread='16610'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1004' compiler='c2' level='4' count='1' stamp='1.510'>
<jvms bci='19' method='Pathologies selectBranch (II)I' bytes='212' count='30999' iicount='30999' decompiles='1' unstable_if_traps='1'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='129' backedge_count='132002' iicount='129' decompiles='3' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1004' compiler='c2' level='4' stamp='1.510'/>
<task_queued compile_id='1005' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='129' backedge_count='132656' iicount='129' decompiles='4' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' level='3' stamp='1.510' comment='tiered' hot_count='132656'/>
<writer thread='16632'/>
<nmethod compile_id='1005' compile_kind='osr' compiler='c1' level='3' entry='0x00007f82b4700b80' size='856' address='0x00007f82b4700a88' relocation_offset='-1277448648' insts_offset='248' stub_offset='784' scopes_data_offset='-1277448752' scopes_pcs_offset='-1277448976' dependencies_offset='-1277448984' oops_offset='848' metadata_offset='-1277448568' method='Pathologies runBranches (I)I' bytes='27' count='131' backedge_count='135002' iicount='131' decompiles='4' profile_predicate_traps='5' predicate_traps='1' stamp='1.510'/>
<writer thread='16610'/>
<task_queued compile_id='1006' method='Pathologies runBranches (I)I' bytes='27' count='132' backedge_count='135728' iicount='132' decompiles='4' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='1.510' comment='tiered' hot_count='132'/>
<writer thread='16632'/>
<nmethod compile_id='1006' compiler='c1' level='3' entry='0x00007f82b4700f00' size='744' address='0x00007f82b4700e08' relocation_offset='-1277437512' insts_offset='248' stub_offset='672' scopes_data_offset='-1277437600' scopes_pcs_offset='-1277437808' dependencies_offset='-1277437816' oops_offset='736' metadata_offset='-1277437440' method='Pathologies runBranches (I)I' bytes='27' count='133' backedge_count='137002' iicount='133' decompiles='4' profile_predicate_traps='5' predicate_traps='1' stamp='1.511'/>
<writer thread='16610'/>
<task_queued compile_id='1007' method='Pathologies selectBranch (II)I' bytes='212' count='36920' iicount='36920' decompiles='1' unstable_if_traps='2' stamp='1.511' comment='tiered' hot_count='36920'/>
<writer thread='16631'/>
<nmethod compile_id='1007' compiler='c2' level='4' entry='0x00007f82bc112500' size='432' address='0x00007f82bc112408' relocation_offset='-1206685656' insts_offset='248' stub_offset='400' scopes_data_offset='-1206685728' scopes_pcs_offset='-1206685904' dependencies_offset='-1206685912' oops_offset='424' metadata_offset='-1206685632' method='Pathologies selectBranch (II)I' bytes='212' count='38998' iicount='38998' decompiles='1' unstable_if_traps='2' stamp='1.511'/>
<make_not_entrant thread='16631' reason='not used' compile_id='1001' compiler='c1' level='3' stamp='1.511'/>
<writer thread='16610'/>
<task_queued compile_id='1008' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='173' backedge_count='176688' iicount='173' decompiles='4' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='1.523' comment='tiered' hot_count='176688'/>
<writer thread='16631'/>
<nmethod compile_id='1008' compile_kind='osr' compiler='c2' level='4' entry='0x00007f82bc112800' size='1232' address='0x00007f82bc112708' relocation_offset='-1206684968' insts_offset='248' stub_offset='1200' scopes_data_offset='-1206685104' scopes_pcs_offset='-1206686176' dependencies_offset='-1206686184' oops_offset='1224' metadata_offset='-1206684928' method='Pathologies runBranches (I)I' bytes='27' count='245' backedge_count='249002' iicount='245' decompiles='4' profile_predicate_traps='5' predicate_traps='1' stamp='1.540'/>
<make_not_entrant thread='16631' reason='OSR invalidation of lower level' compile_id='1005' compile_kind='osr' compiler='c1' level='3' stamp='1.540'/>
<writer thread='16610'/>
<task_queued compile_id='1009' method='Pathologies runBranches (I)I' bytes='27' count='247' backedge_count='250416' iicount='247' decompiles='4' profile_predicate_traps='5' predicate_traps='1' stamp='1.543' comment='tiered' hot_count='247'/>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4701061' compile_id='1006' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='247' backedge_count='250416' iicount='247' decompiles='4' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4701061' compile_id='1006' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='255' backedge_count='258608' iicount='255' decompiles='4' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4701061' compile_id='1006' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='263' backedge_count='266800' iicount='263' decompiles='4' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4701061' compile_id='1006' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='271' backedge_count='274992' iicount='271' decompiles='4' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4701061' compile_id='1006' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='280' backedge_count='283184' iicount='280' decompiles='4' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4701061' compile_id='1006' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='288' backedge_count='291376' iicount='288' decompiles='4' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4701061' compile_id='1006' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='296' backedge_count='299568' iicount='296' decompiles='4' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16631'/>
<nmethod compile_id='1009' compiler='c2' level='4' entry='0x00007f82bc112d00' size='888' address='0x00007f82bc112c08' relocation_offset='-1206685400' insts_offset='248' stub_offset='856' scopes_data_offset='-1206685504' scopes_pcs_offset='-1206686096' dependencies_offset='-1206686104' oops_offset='880' metadata_offset='-1206685376' method='Pathologies runBranches (I)I' bytes='27' count='301' backedge_count='304334' iicount='301' decompiles='4' profile_predicate_traps='5' predicate_traps='1' stamp='1.561'/>
<make_not_entrant thread='16631' reason='not used' compile_id='1006' compiler='c1' level='3' stamp='1.561'/>
<writer thread='16610'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1009' compiler='c2' level='4' count='2' stamp='1.764'>
<jvms bci='28' method='Pathologies selectBranch (II)I' bytes='212' count='38998' iicount='38998' decompiles='1' unstable_if_traps='2'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='301' backedge_count='305009' iicount='301' decompiles='4' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1009' compiler='c2' level='4' stamp='1.765'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1007' compiler='c2' level='4' count='3' state='intrinsic_or_type_checked_inlining recompiled' stamp='1.765'>
<jvms bci='28' method='Pathologies selectBranch (II)I' bytes='212' count='38998' iicount='38998' decompiles='1' unstable_if_traps='3'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1007' compiler='c2' level='4' stamp='1.765'/>
<task_queued compile_id='1010' method='Pathologies selectBranch (II)I' bytes='212' count='39096' iicount='39096' decompiles='2' unstable_if_traps='4' overflow_recompiles='1' level='3' stamp='1.765' comment='tiered' hot_count='39096'/>
<task_queued compile_id='1011' method='Pathologies runBranches (I)I' bytes='27' count='301' backedge_count='305712' iicount='301' decompiles='5' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='1.765' comment='tiered' hot_count='301'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1008' compile_kind='osr' compiler='c2' level='4' count='4' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='1' stamp='1.765'>
<jvms bci='28' method='Pathologies selectBranch (II)I' bytes='212' count='39699' iicount='39699' decompiles='2' unstable_if_traps='4' overflow_recompiles='1'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='301' backedge_count='305712' iicount='301' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1008' compile_kind='osr' compiler='c2' level='4' stamp='1.765'/>
<writer thread='16632'/>
<nmethod compile_id='1010' compiler='c1' level='3' entry='0x00007f82b4701200' size='2312' address='0x00007f82b4701108' relocation_offset='-1277437048' insts_offset='248' stub_offset='2256' scopes_data_offset='-1277437328' scopes_pcs_offset='-1277438032' dependencies_offset='-1277438040' oops_offset='2304' metadata_offset='-1277436808' method='Pathologies selectBranch (II)I' bytes='212' count='40995' iicount='40995' decompiles='2' unstable_if_traps='5' overflow_recompiles='2' stamp='1.765'/>
<nmethod compile_id='1011' compiler='c1' level='3' entry='0x00007f82b4701b80' size='744' address='0x00007f82b4701a88' relocation_offset='-1277438792' insts_offset='248' stub_offset='672' scopes_data_offset='-1277438880' scopes_pcs_offset='-1277439088' dependencies_offset='-1277439096' oops_offset='736' metadata_offset='-1277438720' method='Pathologies runBranches (I)I' bytes='27' count='304' backedge_count='308318' iicount='304' decompiles='6' profile_predicate_traps='5' predicate_traps='1' stamp='1.765'/>
<writer thread='16610'/>
<task_queued compile_id='1012' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='304' backedge_count='308784' iicount='304' decompiles='6' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' level='3' stamp='1.765' comment='tiered' hot_count='308784'/>
<task_queued compile_id='1013' method='Pathologies selectBranch (II)I' bytes='212' count='45112' iicount='45112' decompiles='2' unstable_if_traps='5' overflow_recompiles='2' stamp='1.766' comment='tiered' hot_count='45112'/>
<writer thread='16631'/>
<nmethod compile_id='1013' compiler='c2' level='4' entry='0x00007f82bc113080' size='448' address='0x00007f82bc112f88' relocation_offset='-1206685544' insts_offset='248' stub_offset='416' scopes_data_offset='-1206685632' scopes_pcs_offset='-1206685840' dependencies_offset='-1206685848' oops_offset='440' metadata_offset='-1206685520' method='Pathologies selectBranch (II)I' bytes='212' count='57995' iicount='57995' decompiles='2' unstable_if_traps='5' overflow_recompiles='2' stamp='1.768'/>
<make_not_entrant thread='16631' reason='not used' compile_id='1010' compiler='c1' level='3' stamp='1.768'/>
<writer thread='16632'/>
<nmethod compile_id='1012' compile_kind='osr' compiler='c1' level='3' entry='0x00007f82b4701e80' size='856' address='0x00007f82b4701d88' relocation_offset='-1277438984' insts_offset='248' stub_offset='784' scopes_data_offset='-1277439088' scopes_pcs_offset='-1277439312' dependencies_offset='-1277439320' oops_offset='848' metadata_offset='-1277438904' method='Pathologies runBranches (I)I' bytes='27' count='319' backedge_count='324009' iicount='319' decompiles='6' profile_predicate_traps='5' predicate_traps='1' stamp='1.769'/>
<writer thread='16610'/>
<task_queued compile_id='1014' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='344' backedge_count='348720' iicount='344' decompiles='6' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='1.781' comment='tiered' hot_count='348720'/>
<writer thread='16631'/>
<nmethod compile_id='1014' compile_kind='osr' compiler='c2' level='4' entry='0x00007f82bc113380' size='1408' address='0x00007f82bc113288' relocation_offset='-1206689192' insts_offset='248' stub_offset='1376' scopes_data_offset='-1206684752' scopes_pcs_offset='-1206686048' dependencies_offset='-1206686056' oops_offset='1400' metadata_offset='-1206689152' method='Pathologies runBranches (I)I' bytes='27' count='424' backedge_count='429009' iicount='424' decompiles='6' profile_predicate_traps='5' predicate_traps='1' stamp='1.796'/>
<make_not_entrant thread='16631' reason='OSR invalidation of lower level' compile_id='1012' compile_kind='osr' compiler='c1' level='3' stamp='1.796'/>
<writer thread='16610'/>
<task_queued compile_id='1015' method='Pathologies runBranches (I)I' bytes='27' count='426' backedge_count='430640' iicount='426' decompiles='6' profile_predicate_traps='5' predicate_traps='1' stamp='1.797' comment='tiered' hot_count='426'/>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4701ce1' compile_id='1011' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='426' backedge_count='430640' iicount='426' decompiles='6' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4701ce1' compile_id='1011' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='434' backedge_count='438832' iicount='434' decompiles='6' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4701ce1' compile_id='1011' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='443' backedge_count='447024' iicount='443' decompiles='6' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4701ce1' compile_id='1011' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='451' backedge_count='455216' iicount='451' decompiles='6' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4701ce1' compile_id='1011' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='459' backedge_count='463408' iicount='459' decompiles='6' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4701ce1' compile_id='1011' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='467' backedge_count='471600' iicount='467' decompiles='6' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4701ce1' compile_id='1011' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='475' backedge_count='479792' iicount='475' decompiles='6' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4701ce1' compile_id='1011' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='483' backedge_count='487984' iicount='483' decompiles='6' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16631'/>
<nmethod compile_id='1015' compiler='c2' level='4' entry='0x00007f82bc113980' size='1024' address='0x00007f82bc113888' relocation_offset='-1206685128' insts_offset='248' stub_offset='992' scopes_data_offset='-1206685248' scopes_pcs_offset='-1206686032' dependencies_offset='-1206686040' oops_offset='1016' metadata_offset='-1206685104' method='Pathologies runBranches (I)I' bytes='27' count='487' backedge_count='492017' iicount='487' decompiles='6' profile_predicate_traps='5' predicate_traps='1' stamp='1.813'/>
<make_not_entrant thread='16631' reason='not used' compile_id='1011' compiler='c1' level='3' stamp='1.813'/>
<writer thread='16610'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1015' compiler='c2' level='4' count='5' stamp='1.999'>
<jvms bci='38' method='Pathologies selectBranch (II)I' bytes='212' count='57995' iicount='57995' decompiles='2' unstable_if_traps='5' overflow_recompiles='2'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='487' backedge_count='492017' iicount='487' decompiles='6' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1015' compiler='c2' level='4' stamp='1.999'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1013' compiler='c2' level='4' count='6' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='2' stamp='1.999'>
<jvms bci='38' method='Pathologies selectBranch (II)I' bytes='212' count='57995' iicount='57995' decompiles='2' unstable_if_traps='6' overflow_recompiles='2'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1013' compiler='c2' level='4' stamp='1.999'/>
<task_queued compile_id='1016' method='Pathologies selectBranch (II)I' bytes='212' count='58040' iicount='58040' decompiles='3' unstable_if_traps='7' overflow_recompiles='3' level='3' stamp='1.999' comment='tiered' hot_count='58040'/>
<task_queued compile_id='1017' method='Pathologies runBranches (I)I' bytes='27' count='487' backedge_count='492080' iicount='487' decompiles='7' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='1.999' comment='tiered' hot_count='487'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1014' compile_kind='osr' compiler='c2' level='4' count='7' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='3' stamp='1.999'>
<jvms bci='38' method='Pathologies selectBranch (II)I' bytes='212' count='58056' iicount='58056' decompiles='3' unstable_if_traps='7' overflow_recompiles='3'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='487' backedge_count='492080' iicount='487' decompiles='7' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1014' compile_kind='osr' compiler='c2' level='4' stamp='1.999'/>
<writer thread='16632'/>
<nmethod compile_id='1017' compiler='c1' level='3' entry='0x00007f82b4702200' size='744' address='0x00007f82b4702108' relocation_offset='-1277439336' insts_offset='248' stub_offset='672' scopes_data_offset='-1277439424' scopes_pcs_offset='-1277439632' dependencies_offset='-1277439640' oops_offset='736' metadata_offset='-1277439264' method='Pathologies runBranches (I)I' bytes='27' count='488' backedge_count='494017' iicount='488' decompiles='8' profile_predicate_traps='5' predicate_traps='1' stamp='2.000'/>
<nmethod compile_id='1016' compiler='c1' level='3' entry='0x00007f82b4702500' size='2312' address='0x00007f82b4702408' relocation_offset='-1277438872' insts_offset='248' stub_offset='2256' scopes_data_offset='-1277439152' scopes_pcs_offset='-1277439856' dependencies_offset='-1277439864' oops_offset='2304' metadata_offset='-1277438632' method='Pathologies selectBranch (II)I' bytes='212' count='59992' iicount='59992' decompiles='3' unstable_if_traps='8' overflow_recompiles='4' stamp='2.000'/>
<writer thread='16610'/>
<task_queued compile_id='1018' method='Pathologies selectBranch (II)I' bytes='212' count='63544' iicount='63544' decompiles='3' unstable_if_traps='8' overflow_recompiles='4' stamp='2.001' comment='tiered' hot_count='63544'/>
<writer thread='16631'/>
<nmethod compile_id='1018' compiler='c2' level='4' entry='0x00007f82bc113e00' size='456' address='0x00007f82bc113d08' relocation_offset='-1206685784' insts_offset='248' stub_offset='424' scopes_data_offset='-1206685872' scopes_pcs_offset='-1206686096' dependencies_offset='-1206686104' oops_offset='448' metadata_offset='-1206685760' method='Pathologies selectBranch (II)I' bytes='212' count='68992' iicount='68992' decompiles='3' unstable_if_traps='8' overflow_recompiles='4' stamp='2.001'/>
<make_not_entrant thread='16631' reason='not used' compile_id='1016' compiler='c1' level='3' stamp='2.001'/>
<writer thread='16610'/>
<task_queued compile_id='1019' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='532' backedge_count='537136' iicount='532' decompiles='8' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.006' comment='tiered' hot_count='537136'/>
<writer thread='16631'/>
<nmethod compile_id='1019' compile_kind='osr' compiler='c2' level='4' entry='0x00007f82bc114100' size='1464' address='0x00007f82bc114008' relocation_offset='-1206684744' insts_offset='248' stub_offset='1432' scopes_data_offset='-1206684912' scopes_pcs_offset='-1206686288' dependencies_offset='-1206686296' oops_offset='1456' metadata_offset='-1206684704' method='Pathologies runBranches (I)I' bytes='27' count='585' backedge_count='591017' iicount='585' decompiles='8' profile_predicate_traps='5' predicate_traps='1' stamp='2.022'/>
<writer thread='16610'/>
<task_queued compile_id='1020' method='Pathologies runBranches (I)I' bytes='27' count='589' backedge_count='594480' iicount='589' decompiles='8' profile_predicate_traps='5' predicate_traps='1' stamp='2.023' comment='tiered' hot_count='589'/>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702361' compile_id='1017' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='589' backedge_count='594480' iicount='589' decompiles='8' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702361' compile_id='1017' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='597' backedge_count='602672' iicount='597' decompiles='8' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702361' compile_id='1017' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='605' backedge_count='610864' iicount='605' decompiles='8' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702361' compile_id='1017' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='614' backedge_count='619056' iicount='614' decompiles='8' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702361' compile_id='1017' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='622' backedge_count='627248' iicount='622' decompiles='8' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702361' compile_id='1017' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='630' backedge_count='635440' iicount='630' decompiles='8' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702361' compile_id='1017' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='638' backedge_count='643632' iicount='638' decompiles='8' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702361' compile_id='1017' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='646' backedge_count='651824' iicount='646' decompiles='8' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16631'/>
<nmethod compile_id='1020' compiler='c2' level='4' entry='0x00007f82bc114700' size='1112' address='0x00007f82bc114608' relocation_offset='-1206685128' insts_offset='248' stub_offset='1080' scopes_data_offset='-1206685248' scopes_pcs_offset='-1206686128' dependencies_offset='-1206686136' oops_offset='1104' metadata_offset='-1206685104' method='Pathologies runBranches (I)I' bytes='27' count='648' backedge_count='654025' iicount='648' decompiles='8' profile_predicate_traps='5' predicate_traps='1' stamp='2.040'/>
<make_not_entrant thread='16631' reason='not used' compile_id='1017' compiler='c1' level='3' stamp='2.040'/>
<writer thread='16610'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1020' compiler='c2' level='4' count='8' stamp='2.234'>
<jvms bci='48' method='Pathologies selectBranch (II)I' bytes='212' count='68992' iicount='68992' decompiles='3' unstable_if_traps='8' overflow_recompiles='4'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='649' backedge_count='655025' iicount='649' decompiles='8' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1020' compiler='c2' level='4' stamp='2.234'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1018' compiler='c2' level='4' count='9' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='4' stamp='2.234'>
<jvms bci='48' method='Pathologies selectBranch (II)I' bytes='212' count='68992' iicount='68992' decompiles='3' unstable_if_traps='9' overflow_recompiles='4'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1018' compiler='c2' level='4' stamp='2.234'/>
<task_queued compile_id='1021' method='Pathologies selectBranch (II)I' bytes='212' count='69048' iicount='69048' decompiles='4' unstable_if_traps='10' overflow_recompiles='5' level='3' stamp='2.234' comment='tiered' hot_count='69048'/>
<task_queued compile_id='1022' method='Pathologies runBranches (I)I' bytes='27' count='649' backedge_count='655920' iicount='649' decompiles='9' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.235' comment='tiered' hot_count='649'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1019' compile_kind='osr' compiler='c2' level='4' count='10' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='5' stamp='2.235'>
<jvms bci='48' method='Pathologies selectBranch (II)I' bytes='212' count='69885' iicount='69885' decompiles='4' unstable_if_traps='10' overflow_recompiles='5'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='649' backedge_count='655920' iicount='649' decompiles='9' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1019' compile_kind='osr' compiler='c2' level='4' stamp='2.235'/>
<writer thread='16632'/>
<nmethod compile_id='1022' compiler='c1' level='3' entry='0x00007f82b4702e80' size='744' address='0x00007f82b4702d88' relocation_offset='-1277440616' insts_offset='248' stub_offset='672' scopes_data_offset='-1277440704' scopes_pcs_offset='-1277440912' dependencies_offset='-1277440920' oops_offset='736' metadata_offset='-1277440544' method='Pathologies runBranches (I)I' bytes='27' count='649' backedge_count='656025' iicount='649' decompiles='10' profile_predicate_traps='5' predicate_traps='1' stamp='2.235'/>
<nmethod compile_id='1021' compiler='c1' level='3' entry='0x00007f82b4703180' size='2312' address='0x00007f82b4703088' relocation_offset='-1277440152' insts_offset='248' stub_offset='2256' scopes_data_offset='-1277440432' scopes_pcs_offset='-1277441136' dependencies_offset='-1277441144' oops_offset='2304' metadata_offset='-1277439912' method='Pathologies selectBranch (II)I' bytes='212' count='69989' iicount='69989' decompiles='4' unstable_if_traps='11' overflow_recompiles='6' stamp='2.235'/>
<writer thread='16610'/>
<task_queued compile_id='1023' method='Pathologies selectBranch (II)I' bytes='212' count='75832' iicount='75832' decompiles='4' unstable_if_traps='11' overflow_recompiles='6' stamp='2.239' comment='tiered' hot_count='75832'/>
<writer thread='16631'/>
<nmethod compile_id='1023' compiler='c2' level='4' entry='0x00007f82bc114b80' size='464' address='0x00007f82bc114a88' relocation_offset='-1206685736' insts_offset='248' stub_offset='432' scopes_data_offset='-1206685840' scopes_pcs_offset='-1206686096' dependencies_offset='-1206686104' oops_offset='456' metadata_offset='-1206685712' method='Pathologies selectBranch (II)I' bytes='212' count='80989' iicount='80989' decompiles='4' unstable_if_traps='11' overflow_recompiles='6' stamp='2.240'/>
<make_not_entrant thread='16631' reason='not used' compile_id='1021' compiler='c1' level='3' stamp='2.240'/>
<writer thread='16610'/>
<task_queued compile_id='1024' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='694' backedge_count='700976' iicount='694' decompiles='10' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.248' comment='tiered' hot_count='700976'/>
<writer thread='16631'/>
<nmethod compile_id='1024' compile_kind='osr' compiler='c2' level='4' entry='0x00007f82bc114e80' size='1496' address='0x00007f82bc114d88' relocation_offset='-1206684600' insts_offset='248' stub_offset='1464' scopes_data_offset='-1206684784' scopes_pcs_offset='-1206686240' dependencies_offset='-1206686248' oops_offset='1488' metadata_offset='-1206684560' method='Pathologies runBranches (I)I' bytes='27' count='745' backedge_count='752025' iicount='745' decompiles='10' profile_predicate_traps='5' predicate_traps='1' stamp='2.262'/>
<writer thread='16610'/>
<task_queued compile_id='1025' method='Pathologies runBranches (I)I' bytes='27' count='752' backedge_count='758320' iicount='752' decompiles='10' profile_predicate_traps='5' predicate_traps='1' stamp='2.266' comment='tiered' hot_count='752'/>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702fe1' compile_id='1022' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='752' backedge_count='758320' iicount='752' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702fe1' compile_id='1022' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='760' backedge_count='766512' iicount='760' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702fe1' compile_id='1022' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='768' backedge_count='774704' iicount='768' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702fe1' compile_id='1022' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='776' backedge_count='782896' iicount='776' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702fe1' compile_id='1022' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='785' backedge_count='791088' iicount='785' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702fe1' compile_id='1022' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='793' backedge_count='799280' iicount='793' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702fe1' compile_id='1022' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='801' backedge_count='807472' iicount='801' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702fe1' compile_id='1022' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='809' backedge_count='815664' iicount='809' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702fe1' compile_id='1022' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='817' backedge_count='823856' iicount='817' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4702fe1' compile_id='1022' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='826' backedge_count='832048' iicount='826' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16631'/>
<nmethod compile_id='1025' compiler='c2' level='4' entry='0x00007f82bc115480' size='1112' address='0x00007f82bc115388' relocation_offset='-1206684760' insts_offset='248' stub_offset='1080' scopes_data_offset='-1206684928' scopes_pcs_offset='-1206685984' dependencies_offset='-1206685992' oops_offset='1104' metadata_offset='-1206684728' method='Pathologies runBranches (I)I' bytes='27' count='829' backedge_count='836035' iicount='829' decompiles='10' profile_predicate_traps='5' predicate_traps='1' stamp='2.284'/>
<make_not_entrant thread='16631' reason='not used' compile_id='1022' compiler='c1' level='3' stamp='2.285'/>
<writer thread='16610'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1025' compiler='c2' level='4' count='11' stamp='2.486'>
<jvms bci='59' method='Pathologies selectBranch (II)I' bytes='212' count='80989' iicount='80989' decompiles='4' unstable_if_traps='11' overflow_recompiles='6'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='829' backedge_count='836035' iicount='829' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1025' compiler='c2' level='4' stamp='2.486'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1023' compiler='c2' level='4' count='12' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='6' stamp='2.486'>
<jvms bci='59' method='Pathologies selectBranch (II)I' bytes='212' count='80989' iicount='80989' decompiles='4' unstable_if_traps='12' overflow_recompiles='6'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1023' compiler='c2' level='4' stamp='2.486'/>
<task_queued compile_id='1026' method='Pathologies selectBranch (II)I' bytes='212' count='81080' iicount='81080' decompiles='5' unstable_if_traps='13' overflow_recompiles='7' level='3' stamp='2.486' comment='tiered' hot_count='81080'/>
<task_queued compile_id='1027' method='Pathologies runBranches (I)I' bytes='27' count='829' backedge_count='836144' iicount='829' decompiles='11' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.486' comment='tiered' hot_count='829'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1024' compile_kind='osr' compiler='c2' level='4' count='13' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='7' stamp='2.486'>
<jvms bci='59' method='Pathologies selectBranch (II)I' bytes='212' count='81096' iicount='81096' decompiles='5' unstable_if_traps='13' overflow_recompiles='7'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='829' backedge_count='836144' iicount='829' decompiles='11' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1024' compile_kind='osr' compiler='c2' level='4' stamp='2.486'/>
<writer thread='16632'/>
<nmethod compile_id='1027' compiler='c1' level='3' entry='0x00007f82b4703b00' size='744' address='0x00007f82b4703a08' relocation_offset='-1277441896' insts_offset='248' stub_offset='672' scopes_data_offset='-1277441984' scopes_pcs_offset='-1277442192' dependencies_offset='-1277442200' oops_offset='736' metadata_offset='-1277441824' method='Pathologies runBranches (I)I' bytes='27' count='829' backedge_count='837035' iicount='829' decompiles='12' profile_predicate_traps='5' predicate_traps='1' stamp='2.487'/>
<nmethod compile_id='1026' compiler='c1' level='3' entry='0x00007f82b4703e00' size='2312' address='0x00007f82b4703d08' relocation_offset='-1277441432' insts_offset='248' stub_offset='2256' scopes_data_offset='-1277441712' scopes_pcs_offset='-1277442416' dependencies_offset='-1277442424' oops_offset='2304' metadata_offset='-1277441192' method='Pathologies selectBranch (II)I' bytes='212' count='81986' iicount='81986' decompiles='5' unstable_if_traps='14' overflow_recompiles='8' stamp='2.487'/>
<writer thread='16610'/>
<task_queued compile_id='1028' method='Pathologies selectBranch (II)I' bytes='212' count='87096' iicount='87096' decompiles='5' unstable_if_traps='14' overflow_recompiles='8' stamp='2.489' comment='tiered' hot_count='87096'/>
<writer thread='16631'/>
<nmethod compile_id='1028' compiler='c2' level='4' entry='0x00007f82bc115900' size='480' address='0x00007f82bc115808' relocation_offset='-1206685352' insts_offset='248' stub_offset='448' scopes_data_offset='-1206685456' scopes_pcs_offset='-1206685712' dependencies_offset='-1206685720' oops_offset='472' metadata_offset='-1206685328' method='Pathologies selectBranch (II)I' bytes='212' count='91986' iicount='91986' decompiles='5' unstable_if_traps='14' overflow_recompiles='8' stamp='2.490'/>
<make_not_entrant thread='16631' reason='not used' compile_id='1026' compiler='c1' level='3' stamp='2.490'/>
<writer thread='16610'/>
<task_queued compile_id='1029' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='874' backedge_count='881200' iicount='874' decompiles='12' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.499' comment='tiered' hot_count='881200'/>
<writer thread='16631'/>
<nmethod compile_id='1029' compile_kind='osr' compiler='c2' level='4' entry='0x00007f82bc115c00' size='1496' address='0x00007f82bc115b08' relocation_offset='-1206684056' insts_offset='248' stub_offset='1464' scopes_data_offset='-1206684256' scopes_pcs_offset='-1206685856' dependencies_offset='-1206685864' oops_offset='1488' metadata_offset='-1206684016' method='Pathologies runBranches (I)I' bytes='27' count='966' backedge_count='974035' iicount='966' decompiles='12' profile_predicate_traps='5' predicate_traps='1' stamp='2.525'/>
<writer thread='16610'/>
<task_queued compile_id='1030' method='Pathologies runBranches (I)I' bytes='27' count='972' backedge_count='979504' iicount='972' decompiles='12' profile_predicate_traps='5' predicate_traps='1' stamp='2.526' comment='tiered' hot_count='972'/>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4703c61' compile_id='1027' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='972' backedge_count='979504' iicount='972' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4703c61' compile_id='1027' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='980' backedge_count='987696' iicount='980' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4703c61' compile_id='1027' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='988' backedge_count='995888' iicount='988' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4703c61' compile_id='1027' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='997' backedge_count='1004080' iicount='997' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4703c61' compile_id='1027' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1005' backedge_count='1012272' iicount='1005' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4703c61' compile_id='1027' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1013' backedge_count='1020464' iicount='1013' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4703c61' compile_id='1027' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1021' backedge_count='1028656' iicount='1021' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4703c61' compile_id='1027' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1029' backedge_count='1036848' iicount='1029' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4703c61' compile_id='1027' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1037' backedge_count='1045040' iicount='1037' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4703c61' compile_id='1027' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1046' backedge_count='1053232' iicount='1046' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4703c61' compile_id='1027' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1054' backedge_count='1061424' iicount='1054' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4703c61' compile_id='1027' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1062' backedge_count='1069616' iicount='1062' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4703c61' compile_id='1027' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1070' backedge_count='1077808' iicount='1070' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b4703c61' compile_id='1027' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1078' backedge_count='1086000' iicount='1078' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16631'/>
<nmethod compile_id='1030' compiler='c2' level='4' entry='0x00007f82bc116200' size='1096' address='0x00007f82bc116108' relocation_offset='-1206681928' insts_offset='248' stub_offset='1064' scopes_data_offset='-1206682112' scopes_pcs_offset='-1206683264' dependencies_offset='-1206683272' oops_offset='1088' metadata_offset='-1206681896' method='Pathologies runBranches (I)I' bytes='27' count='1085' backedge_count='1093049' iicount='1085' decompiles='12' profile_predicate_traps='5' predicate_traps='1' stamp='2.549'/>
<make_not_entrant thread='16631' reason='not used' compile_id='1027' compiler='c1' level='3' stamp='2.549'/>
<writer thread='16610'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1030' compiler='c2' level='4' count='14' stamp='2.742'>
<jvms bci='70' method='Pathologies selectBranch (II)I' bytes='212' count='91986' iicount='91986' decompiles='5' unstable_if_traps='14' overflow_recompiles='8'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='1086' backedge_count='1094049' iicount='1086' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1030' compiler='c2' level='4' stamp='2.742'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1028' compiler='c2' level='4' count='15' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='8' stamp='2.742'>
<jvms bci='70' method='Pathologies selectBranch (II)I' bytes='212' count='91986' iicount='91986' decompiles='5' unstable_if_traps='15' overflow_recompiles='8'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1028' compiler='c2' level='4' stamp='2.742'/>
<task_queued compile_id='1031' method='Pathologies selectBranch (II)I' bytes='212' count='92088' iicount='92088' decompiles='6' unstable_if_traps='16' overflow_recompiles='9' level='3' stamp='2.742' comment='tiered' hot_count='92088'/>
<task_queued compile_id='1032' method='Pathologies runBranches (I)I' bytes='27' count='1086' backedge_count='1094192' iicount='1086' decompiles='13' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.742' comment='tiered' hot_count='1086'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1029' compile_kind='osr' compiler='c2' level='4' count='16' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='9' stamp='2.742'>
<jvms bci='70' method='Pathologies selectBranch (II)I' bytes='212' count='92127' iicount='92127' decompiles='6' unstable_if_traps='16' overflow_recompiles='9'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='1086' backedge_count='1094192' iicount='1086' decompiles='13' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1029' compile_kind='osr' compiler='c2' level='4' stamp='2.742'/>
<writer thread='16632'/>
<nmethod compile_id='1032' compiler='c1' level='3' entry='0x00007f82b4704780' size='744' address='0x00007f82b4704688' relocation_offset='-1277443176' insts_offset='248' stub_offset='672' scopes_data_offset='-1277443264' scopes_pcs_offset='-1277443472' dependencies_offset='-1277443480' oops_offset='736' metadata_offset='-1277443104' method='Pathologies runBranches (I)I' bytes='27' count='1087' backedge_count='1096049' iicount='1087' decompiles='14' profile_predicate_traps='5' predicate_traps='1' stamp='2.742'/>
<nmethod compile_id='1031' compiler='c1' level='3' entry='0x00007f82b4704a80' size='2312' address='0x00007f82b4704988' relocation_offset='-1277442712' insts_offset='248' stub_offset='2256' scopes_data_offset='-1277442992' scopes_pcs_offset='-1277443696' dependencies_offset='-1277443704' oops_offset='2304' metadata_offset='-1277442472' method='Pathologies selectBranch (II)I' bytes='212' count='95983' iicount='95983' decompiles='6' unstable_if_traps='17' overflow_recompiles='10' stamp='2.743'/>
<writer thread='16610'/>
<task_queued compile_id='1033' method='Pathologies selectBranch (II)I' bytes='212' count='97336' iicount='97336' decompiles='6' unstable_if_traps='17' overflow_recompiles='10' stamp='2.743' comment='tiered' hot_count='97336'/>
<writer thread='16631'/>
<nmethod compile_id='1033' compiler='c2' level='4' entry='0x00007f82bc116680' size='496' address='0x00007f82bc116588' relocation_offset='-1206682504' insts_offset='248' stub_offset='464' scopes_data_offset='-1206682624' scopes_pcs_offset='-1206682928' dependencies_offset='-1206682936' oops_offset='488' metadata_offset='-1206682480' method='Pathologies selectBranch (II)I' bytes='212' count='109983' iicount='109983' decompiles='6' unstable_if_traps='17' overflow_recompiles='10' stamp='2.745'/>
<make_not_entrant thread='16631' reason='not used' compile_id='1031' compiler='c1' level='3' stamp='2.745'/>
<writer thread='16610'/>
<task_queued compile_id='1034' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1127' backedge_count='1135152' iicount='1127' decompiles='14' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.748' comment='tiered' hot_count='1135152'/>
<writer thread='16631'/>
<nmethod compile_id='1034' compile_kind='osr' compiler='c2' level='4' entry='0x00007f82bc116980' size='1528' address='0x00007f82bc116888' relocation_offset='-1206685256' insts_offset='248' stub_offset='1496' scopes_data_offset='-1206681280' scopes_pcs_offset='-1206683008' dependencies_offset='-1206683016' oops_offset='1520' metadata_offset='-1206685216' method='Pathologies runBranches (I)I' bytes='27' count='1238' backedge_count='1247049' iicount='1238' decompiles='14' profile_predicate_traps='5' predicate_traps='1' stamp='2.787'/>
<writer thread='16610'/>
<task_queued compile_id='1035' method='Pathologies runBranches (I)I' bytes='27' count='1241' backedge_count='1249840' iicount='1241' decompiles='14' profile_predicate_traps='5' predicate_traps='1' stamp='2.788' comment='tiered' hot_count='1241'/>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1241' backedge_count='1249840' iicount='1241' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1249' backedge_count='1258032' iicount='1249' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1258' backedge_count='1266224' iicount='1258' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1266' backedge_count='1274416' iicount='1266' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1274' backedge_count='1282608' iicount='1274' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1282' backedge_count='1290800' iicount='1282' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1290' backedge_count='1298992' iicount='1290' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1299' backedge_count='1307184' iicount='1299' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1307' backedge_count='1315376' iicount='1307' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1315' backedge_count='1323568' iicount='1315' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1323' backedge_count='1331760' iicount='1323' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1331' backedge_count='1339952' iicount='1331' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1340' backedge_count='1348144' iicount='1340' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1348' backedge_count='1356336' iicount='1348' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1356' backedge_count='1364528' iicount='1356' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1364' backedge_count='1372720' iicount='1364' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16610' reason='constraint' pc='0x00007f82b47048e1' compile_id='1032' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1372' backedge_count='1380912' iicount='1372' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16631'/>
<nmethod compile_id='1035' compiler='c2' level='4' entry='0x00007f82bc116f80' size='1184' address='0x00007f82bc116e88' relocation_offset='-1206682472' insts_offset='248' stub_offset='1152' scopes_data_offset='-1207563920' scopes_pcs_offset='-1207565152' dependencies_offset='-1207565160' oops_offset='1176' metadata_offset='-1206682440' method='Pathologies runBranches (I)I' bytes='27' count='1380' backedge_count='1389066' iicount='1380' decompiles='14' profile_predicate_traps='5' predicate_traps='1' stamp='2.807'/>
<make_not_entrant thread='16631' reason='not used' compile_id='1032' compiler='c1' level='3' stamp='2.807'/>
<writer thread='16610'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1035' compiler='c2' level='4' count='17' stamp='2.905'>
<jvms bci='81' method='Pathologies selectBranch (II)I' bytes='212' count='109983' iicount='109983' decompiles='6' unstable_if_traps='17' overflow_recompiles='10'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='1380' backedge_count='1389066' iicount='1380' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1035' compiler='c2' level='4' stamp='2.905'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1033' compiler='c2' level='4' count='18' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='10' stamp='2.905'>
<jvms bci='81' method='Pathologies selectBranch (II)I' bytes='212' count='109983' iicount='109983' decompiles='6' unstable_if_traps='18' overflow_recompiles='10'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1033' compiler='c2' level='4' stamp='2.905'/>
<task_queued compile_id='1036' method='Pathologies selectBranch (II)I' bytes='212' count='110008' iicount='110008' decompiles='7' unstable_if_traps='19' overflow_recompiles='11' level='3' stamp='2.905' comment='tiered' hot_count='110008'/>
<task_queued compile_id='1037' method='Pathologies runBranches (I)I' bytes='27' count='1380' backedge_count='1389104' iicount='1380' decompiles='15' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.905' comment='tiered' hot_count='1380'/>
<uncommon_trap thread='16610' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1034' compile_kind='osr' compiler='c2' level='4' count='19' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='11' stamp='2.905'>
<jvms bci='81' method='Pathologies selectBranch (II)I' bytes='212' count='110019' iicount='110019' decompiles='7' unstable_if_traps='19' overflow_recompiles='11'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='1380' backedge_count='1389104' iicount='1380' decompiles='15' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16610' reason='uncommon trap' compile_id='1034' compile_kind='osr' compiler='c2' level='4' stamp='2.905'/>
<writer thread='16632'/>
<nmethod compile_id='1037' compiler='c1' level='3' entry='0x00007f82b4705400' size='744' address='0x00007f82b4705308' relocation_offset='-1277444456' insts_offset='248' stub_offset='672' scopes_data_offset='-1277444544' scopes_pcs_offset='-1277444752' dependencies_offset='-1277444760' oops_offset='736' metadata_offset='-1277444384' method='Pathologies runBranches (I)I' bytes='27' count='1381' backedge_count='1390933' iicount='1381' decompiles='16' profile_predicate_traps='5' predicate_traps='1' stamp='2.906'/>
<nmethod compile_id='1036' compiler='c1' level='3' entry='0x00007f82b4705700' size='2312' address='0x00007f82b4705608' relocat